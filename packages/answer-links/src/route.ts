/** A GET shows the question and changes nothing. A POST answers it. */
import { hash } from 'node:crypto'
import type { RouteHandler } from '@dsh-errand/listener'
import { codeOf } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { masked } from '@dsh-errand/secrets'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Answerer, Question, Tasks } from '@dsh-errand/tasks'
import { mayAnswer } from './approvers.ts'
import { PATH } from './links.ts'
import type { MaterialStore } from './material-store.ts'
import { noticePage, sendPage } from './page/document.ts'
import { MAX_NAME, type AnswerForm } from './page/form.ts'
import type { Html } from './page/html.ts'
import { questionPage } from './page/question.ts'
import { choiceText, languageOf, TEXTS, type Texts } from './page/texts.ts'
import type { LinkGrant, Tokens } from './tokens.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By question: a hash of the form that answered it, to tell a second tap from a rival. */
    'answer-links/answers': string
  }
}

const ANSWERS = recordsIn('answer-links/answers')

/** Has room for the longest comment that the page takes, in any script. */
const MAX_FORM_BYTES = 128 * 1024

export interface AnswerRouteDeps {
  store: Store
  tasks: Tasks
  tokens: Tokens
  materials: MaterialStore
}

interface PageRequest extends AnswerRouteDeps {
  grant: LinkGrant
  texts: Texts
}

type PageResponse = [status: number, page: Html]

function readForm(body: Buffer): AnswerForm {
  const fields = new URLSearchParams(body.toString())
  const field = (key: string) => fields.get(key)?.replaceAll('\r\n', '\n') ?? ''
  const name = oneLine(field('name'), MAX_NAME)
  return { choice: field('choice'), comment: field('comment').trim(), name }
}

const digestOf = ({ recipient }: LinkGrant, form: AnswerForm) =>
  hash('sha256', JSON.stringify([recipient, form]))

const answererOf = ({ recipient }: LinkGrant, { name }: AnswerForm): Answerer => ({
  name: recipient ?? (name || null),
  via: 'link',
  verified: recipient !== undefined,
})

/** A question that has expired stays open until its task's next turn, which may be late. */
async function openQuestion({ tasks, grant }: PageRequest): Promise<Question | undefined> {
  const [question] = await tasks.questions({ id: grant.question })
  return (question?.expiresAt ?? Infinity) > Date.now() ? question : undefined
}

async function closed(
  { store, grant, texts }: PageRequest,
  form?: AnswerForm,
): Promise<PageResponse> {
  if (!form) return [410, noticePage(texts.closed)]
  const isRepeat = (await ANSWERS.get(store, grant.question))?.value === digestOf(grant, form)
  return [410, noticePage(isRepeat ? texts.repeated : texts.tooLate)]
}

/** The choices as the page has them. Masking may make two alike, so a masked one is numbered. */
const shownChoices = ({ choices }: Question, secrets: string[]) =>
  choices?.map((choice, at) => {
    const shown = masked(choice, secrets)
    return shown === choice ? choice : `${shown} (${at + 1})`
  })

async function show(
  context: PageRequest,
  question: Question,
  refused?: AnswerForm,
): Promise<PageResponse> {
  const { tasks, materials, grant, texts } = context
  const root = await tasks.get(question.root)
  if (!root) return closed(context)
  const { values: secrets } = await tasks.credentials.known(root)
  const { text, detail, title } = masked({ ...question, title: root.title }, secrets)
  const page = questionPage(texts, {
    question: { ...question, text, detail, choices: shownChoices(question, secrets) },
    title,
    refs: root.refs,
    material: await materials.of(question),
    recipient: grant.recipient,
    refused,
  })
  return [refused ? 400 : 200, page]
}

async function answer(
  context: PageRequest,
  question: Question,
  form: AnswerForm,
): Promise<PageResponse> {
  const { tasks, grant, texts } = context
  if (!mayAnswer(question, grant.recipient)) return [403, noticePage(texts.forbidden)]
  // Or a comment that begins with a choice would be taken for that choice.
  if (question.choices?.length && !question.freeText && !form.choice) {
    return show(context, question, form)
  }
  const { values: secrets } = await tasks.credentials.known(await tasks.get(question.root))
  const at = shownChoices(question, secrets)?.indexOf(form.choice) ?? -1
  const given = { choice: question.choices?.[at] ?? (form.choice || undefined), text: form.comment }
  const changes = [ANSWERS.put(question.id, digestOf(grant, form), question.root)]
  try {
    await tasks.answer(question.id, { ...given, by: answererOf(grant, form) }, { changes })
    return [200, noticePage(texts.recorded, choiceText(texts, question.topic, form.choice))]
  } catch (error) {
    if (codeOf(error) === 'question-not-found') return closed(context, form)
    if (codeOf(error) === 'invalid-answer') return show(context, question, form)
    throw error
  }
}

export function answerRoute(deps: AnswerRouteDeps): RouteHandler {
  return async (request, response, routed) => {
    routed.throttle()
    const language = languageOf(request)
    const texts = TEXTS[language]
    async function reply(): Promise<PageResponse> {
      const grant = await deps.tokens.verify(routed.path.slice(PATH.length + 1))
      if (!grant) return [404, noticePage(texts.invalid)]
      if (!['GET', 'HEAD', 'POST'].includes(request.method ?? '')) {
        response.setHeader('Allow', 'GET, HEAD, POST')
        return [405, noticePage(texts.invalid)]
      }
      const context = { ...deps, grant, texts }
      const form =
        request.method === 'POST' ? readForm(await routed.body(MAX_FORM_BYTES)) : undefined
      const question = await openQuestion(context)
      if (!question) return closed(context, form)
      return form ? answer(context, question, form) : show(context, question)
    }
    sendPage(response, language, ...(await reply()))
  }
}
