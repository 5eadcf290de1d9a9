import type { Question } from '@dsh-errand/tasks'
import { markup, visible, type Html } from './html.ts'
import { choiceText, type Texts } from './texts.ts'

export const MAX_NAME = 80
const MAX_COMMENT = 10_000

/** What was sent. A field that was left out is empty. */
export type AnswerForm = { choice: string; comment: string; name: string }

function nameField(texts: Texts, recipient: string | undefined, typed = ''): Html {
  if (recipient) return markup`<p>${texts.answeringAs} <b>${recipient}</b></p>`
  return markup`<label for="name">${texts.name}</label>
<input id="name" name="name" value="${typed}" maxlength="${String(MAX_NAME)}" autocomplete="name" aria-describedby="hint">
<p id="hint" class="muted">${texts.nameHint}</p>`
}

/** Enter in a field presses a form's first button, so that one is disabled. */
export function answerForm(
  texts: Texts,
  { topic, choices = [], freeText }: Question,
  recipient: string | undefined,
  refused: AnswerForm | undefined,
): Html {
  const hasChoices = choices.length > 0
  const buttons = choices.map(
    (choice) =>
      markup`<button name="choice" value="${choice}">${visible(choiceText(texts, topic, choice))}</button>`,
  )
  if (!hasChoices) buttons.push(markup`<button>${texts.send}</button>`)
  else if (freeText) buttons.push(markup`<button>${texts.sendOwn}</button>`)
  const beside = freeText ? texts.commentOrAnswer : texts.comment
  return markup`<form method="post">
<button disabled hidden></button>
<label for="comment">${hasChoices ? beside : texts.writeHere}</label>
<textarea id="comment" name="comment" rows="3" maxlength="${String(MAX_COMMENT)}" ${!hasChoices && 'required'}>${refused?.comment}</textarea>
${nameField(texts, recipient, refused?.name)}
<div class="choices">${buttons}</div>
</form>`
}
