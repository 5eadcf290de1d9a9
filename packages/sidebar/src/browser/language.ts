import commonEn from './locales/en.json'
import commonZh from './locales/zh.json'
import { ObservableStore } from './store.ts'

export type Language = 'en' | 'zh'

const read = (): Language => (document.documentElement.lang.startsWith('zh') ? 'zh' : 'en')

/** DSH's language, which it keeps in the document's `lang`. */
export const language = new ObservableStore(read())

export function followLanguage(): () => void {
  const observer = new MutationObserver(() => language.set(read()))
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  language.set(read())
  return () => observer.disconnect()
}

type Values = Record<string, string | number>

/**
 * Makes the `t` of a folder from its locale files, and the common words in `./locales`.
 * `{name}` in a text is filled from `values`. When `count` is 1, `<key>.one` is preferred.
 */
export function translator<Key extends string>(
  en: Record<Key, string>,
  zh: Record<NoInfer<Key>, string>,
) {
  /** For a key that is made from the host's data, and so may not be there. */
  function find(key: string): string | undefined {
    const texts: Record<string, string> = { en, zh }[language.get()]
    return Object.hasOwn(texts, key) ? texts[key] : undefined
  }
  function t(key: Key | keyof typeof commonEn, values: Values = {}): string {
    const common: Record<string, string> = { en: commonEn, zh: commonZh }[language.get()]
    const text =
      (values.count === 1 ? find(`${key}.one`) : undefined) ?? find(key) ?? common[key] ?? key
    return text.replaceAll(/\{(\w+)\}/gu, (whole, name: string) =>
      (values[name] ?? whole).toLocaleString(language.get()),
    )
  }
  return Object.assign(t, { find })
}
