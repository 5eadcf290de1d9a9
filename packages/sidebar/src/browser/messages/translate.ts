/** The host's errors and reasons in the reader's language, without what only a script could use. */
import { language, translator } from '../language.ts'
import codes from './codes.zh.json'
import en from './locales/en.json'
import zh from './locales/zh.json'
import { rewriter } from './rewrite.ts'
import plainEnglish from './sentences.en.json'
import chinese from './sentences.zh.json'

/** What the forms call a field of a definition or of an operation. */
export const fieldName = translator(en, zh).find

export function fieldNames(fields: string[]): string {
  const names = new Set(fields.map((field) => fieldName(field) ?? field))
  return new Intl.ListFormat(language.get(), { style: 'narrow' }).format(names)
}

const REWRITERS = {
  en: rewriter({
    sentences: plainEnglish,
    labelOf: fieldName,
    punctuation: { stop: '.', colon: ': ', semicolon: '; ' },
  }),
  zh: rewriter({
    sentences: chinese,
    labelOf: fieldName,
    punctuation: { stop: '。', colon: '：', semicolon: '；' },
  }),
}

const BY_CODE = new Map(Object.entries(codes))

const OPERATION = /^[a-z][\w-]*(?:\.[\w-]+)+: /u

/** A code's own words, or those of its end (`*-exists`), which says more than its start (`remote-*`). */
function summaryOf(code: string): string | undefined {
  const families = [
    `*${/(?:-not|-too|-in|-read)?-[a-z]+$/u.exec(code)?.[0]}`,
    code.replace(/-.*/u, '-*'),
  ]
  return [code, ...families, '*'].map((key) => BY_CODE.get(key)).find(Boolean)
}

/** A warning, a reason or a status, which has no code. */
export const hostText = (text: string): string => REWRITERS[language.get()].message(text).text

/** In Chinese, the code says what went wrong wherever a sentence has no translation. */
export function errorText({ code, message }: { code?: string; message: string }): string {
  const rewrite = REWRITERS[language.get()]
  if (code === 'invalid-input' && OPERATION.test(message))
    return rewrite.faults(message.replace(OPERATION, ''))
  if (code === 'invalid-remote' && /^[a-z]/u.test(message)) return rewrite.faults(message)
  const { text, whole } = rewrite.message(message)
  // The panel's own errors are in Chinese already.
  const isOwn = code === undefined || code === 'unreachable'
  return whole || isOwn || language.get() === 'en' ? text : `${summaryOf(code)}${text}`
}

/** For a record that has only an error's code. */
export const codeText = (code: string): string =>
  language.get() === 'en' ? code : `${summaryOf(code)}（${code}）`
