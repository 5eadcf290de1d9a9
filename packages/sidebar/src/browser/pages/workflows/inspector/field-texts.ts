import { language } from '../../../language.ts'
import chinese from '../locales/fields.zh.json'

const CHINESE: Record<string, string[]> = chinese

/** `allowFailure` reads as "Allow failure". */
function spelt(key: string): string {
  const words = key.replaceAll(/(?<=[a-z])(?=[A-Z])|[_-]/gu, ' ').toLowerCase()
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/**
 * A field's label and hint, by a name such as `shell.run`. They come from its schema, which is in
 * English, so any executor has them. Errand's own fields have a translation.
 */
export function fieldTexts(name: string, schema: { title?: unknown; description?: unknown }) {
  const [label, hint] =
    (language.get() === 'zh' && Object.hasOwn(CHINESE, name) && CHINESE[name]) || []
  const { title, description } = schema
  return {
    label:
      label ?? (typeof title === 'string' ? title : spelt(name.slice(name.lastIndexOf('.') + 1))),
    hint: hint ?? (typeof description === 'string' ? description : undefined),
  }
}
