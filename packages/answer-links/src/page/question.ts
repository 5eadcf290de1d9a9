import { head } from '@dsh-errand/plugin-kit'
import { valueText } from '@dsh-errand/plugin-kit/text'
import type { Json, Question } from '@dsh-errand/tasks'
import { z } from 'zod'
import { mayAnswer } from '../approvers.ts'
import type { Material } from '../material.ts'
import { diffView } from './diff.ts'
import { answerForm, type AnswerForm } from './form.ts'
import { markup, visible, type Html } from './html.ts'
import type { Texts } from './texts.ts'

const MAX_TEXT = 128 * 1024

export interface QuestionView {
  question: Question
  /** These two are the root task's. */
  title: string
  refs: object
  material: Material
  recipient: string | undefined
  /** A form that was not taken, to fill in again. */
  refused: AnswerForm | undefined
}

const withPullRequest = z.object({ pullRequest: z.url({ protocol: /^https?$/u }) })
const ofHumanStep = z.strictObject({
  show: z.custom<Json>().optional(),
  file: z.string().optional(),
})

const note = (text: string) => markup`<p class="note">${text}</p>`

function textView(texts: Texts, text: string, classes: string, isCut = text.length > MAX_TEXT) {
  return markup`<div class="text ${classes}" dir="auto">${visible(head(text, MAX_TEXT))}</div>${isCut && note(texts.cut)}`
}

/** A map is shown by its entries, so that a text in it keeps its lines. */
function valueView(texts: Texts, value: Json): Html {
  const whole = valueText(value)
  if (typeof value === 'string') return textView(texts, whole, 'card')
  if (typeof value !== 'object' || !value || Array.isArray(value) || whole.length > MAX_TEXT) {
    return textView(texts, whole, 'card code')
  }
  const entries = Object.entries(value).map(
    ([key, item]) =>
      markup`<dt>${visible(key)}</dt><dd class="text" dir="auto">${visible(valueText(item))}</dd>`,
  )
  return markup`<dl class="card">${entries}</dl>`
}

/** A budget's question has said it all, and a text is an agent's first wording of the question. */
function shownView(texts: Texts, { topic, detail }: Question): Html | false {
  if (topic === 'budget' || typeof detail === 'string') return false
  const step = ofHumanStep.safeParse(detail).data
  const shown = (step ? step.show : detail) ?? ''
  if (shown === '') return false
  // JSON's escapes hide nothing in a command from whoever allows it.
  const view =
    topic === 'approval' ? textView(texts, valueText(shown), 'card code') : valueView(texts, shown)
  return markup`<h2>${texts.shown}</h2>${view}`
}

function fileView(texts: Texts, { name, content }: NonNullable<Material['file']>): Html {
  const isCut = content?.truncated || undefined
  const view = content ? textView(texts, content.text, 'card code', isCut) : note(texts.unreadable)
  return markup`<h2>${visible(name)}</h2>${view}`
}

function changesView(texts: Texts, diff: Required<Material>['diff']): Html {
  const heading = markup`<h2>${texts.changes}</h2>`
  if (!diff) return markup`${heading}${note(texts.unreadable)}`
  const { patch, truncated, withheld } = diff
  const notes = [
    ...(truncated ? [texts.filesLeftOut] : []),
    ...(withheld.length > 0 ? [`${texts.withheld} ${visible(withheld.join(', '))}`] : []),
  ]
  const isEmpty = patch === '' && notes.length === 0
  return markup`${heading}${notes.map(note)}${isEmpty ? markup`<p>${texts.noChanges}</p>` : diffView(texts, patch)}`
}

export function questionPage(texts: Texts, review: QuestionView): Html {
  const { question, title, material, recipient, refused } = review
  const { text, choices, freeText, approvers = [], expiresAt } = question
  const pullRequest = withPullRequest.safeParse(review.refs).data?.pullRequest
  const until =
    expiresAt && `${new Date(expiresAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const isLong = material.file !== undefined || material.diff !== undefined
  const answering = mayAnswer(question, recipient)
    ? answerForm(texts, question, recipient, refused)
    : note(`${texts.approvers} ${approvers.join(', ')}`)
  return markup`
${refused && note(choices?.length && !freeText ? texts.pickOne : texts.writeOne)}
<h1>${visible(title)}</h1>
${textView(texts, text, 'card')}
${until ? markup`<p class="muted">${texts.expires} ${until}</p>` : ''}
<nav>${pullRequest && markup`<a href="${pullRequest}" rel="noreferrer">${texts.pullRequest}</a>`}${isLong && markup`<a href="#answer">${texts.toAnswer}</a>`}</nav>
${shownView(texts, question)}
${material.file && fileView(texts, material.file)}
${material.diff !== undefined && changesView(texts, material.diff)}
<h2 id="answer">${texts.answer}</h2>
${answering}`
}
