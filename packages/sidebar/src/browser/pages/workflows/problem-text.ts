/** What the checker and the edits say, which is English, in the reader's language. */
import { messageOf } from '@dsh-errand/plugin-kit'
import type { Problem } from '@dsh-errand/workflow-graph'
import { language } from '../../language.ts'
import { rewriter } from '../../messages/rewrite.ts'
import { hostText } from '../../messages/translate.ts'
import { codes, sentences } from './locales/problems.zh.json'

const wording = {
  labelOf: () => undefined,
  punctuation: { stop: '。', colon: '：', semicolon: '；' },
}
const chinese = rewriter({ ...wording, sentences })
/** Advice may quote a schema's description, which the form shows in Chinese beside the field. */
const advice = rewriter({ ...wording, sentences: { ...sentences, '{untranslated}': '' } })

const BY_CODE = new Map(Object.entries(codes))

const isChinese = () => language.get() === 'zh'

/** A note of a dry run, an import or an export. */
export const noteText = (note: string): string =>
  isChinese() ? hostText(chinese.message(note).text) : note

/** Where a sentence has no translation, its `code` says what kind of thing is wrong. */
function byCode(code: string, message: string): string {
  const { text, whole } = chinese.message(message)
  return whole ? text : `${BY_CODE.get(code) ?? codes['*']}${hostText(text)}`
}

export function problemText({ code, message, suggestion }: Problem): string {
  if (!isChinese()) return `${message} ${suggestion}`.trimEnd()
  return byCode(code, message) + advice.message(suggestion).text
}

/** Why an edit was not made. */
export const refusalText = (error: unknown): string =>
  isChinese() ? byCode('invalid-edit', messageOf(error)) : messageOf(error)

/** Why a box's text is not YAML. */
export function yamlFaultText(error: unknown): string {
  const fault = messageOf(error).split('\n', 1).join().replace(/:$/u, '.')
  return isChinese() ? byCode('invalid-syntax', fault) : fault
}
