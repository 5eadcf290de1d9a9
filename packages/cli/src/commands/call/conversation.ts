/** Shows a remote task in the terminal, and puts its questions to the person. */
import type { A2AClient, FollowOptions, Result, Update } from '@dsh-errand/a2a-client/standalone'
import { EXIT, type Cli } from '../../cli.ts'

type SendMessage = (options: FollowOptions) => Promise<Result>

const asks = ({ state }: Result) => state === 'input-required' || state === 'auth-required'

/**
 * An agent may take back text that it has streamed. So only a terminal gets the stream on stdout,
 * and a pipe gets just the final answer there.
 */
class AnswerPrinter {
  taskId: string | undefined
  readonly #cli: Cli
  readonly #live: boolean
  #text = ''
  #status = ''
  #lineOpen = false

  constructor(cli: Cli) {
    this.#cli = cli
    this.#live = process.stdout.isTTY === true && !cli.json
  }

  /** For one request. Its first text is all that the task has said so far. */
  listener(): (update: Update) => void {
    let first = true
    return ({ taskId, state, status, text, restart }) => {
      this.taskId = taskId
      if (restart || (first && text)) this.#replace(text)
      else this.#append(text)
      first &&= text === ''
      if (state === 'working' && status && status !== this.#status) this.note(status)
      this.#status = status
    }
  }

  note(line: string): void {
    this.#endLine()
    this.#cli.note(line)
  }

  /** The part of the final answer that stdout has yet to get. */
  rest(answer: string): string {
    if (this.#live) this.#replace(answer)
    this.#endLine()
    return this.#live ? '' : answer
  }

  #replace(text: string): void {
    if (!text.startsWith(this.#text)) {
      this.#endLine()
      this.#text = ''
    }
    this.#append(text.slice(this.#text.length))
  }

  #append(text: string): void {
    if (text === '') return
    this.#text += text
    this.#write(text)
  }

  #write(text: string): void {
    this.#lineOpen = !text.endsWith('\n')
    if (this.#live) this.#cli.out(text)
    else this.#cli.progress('', text)
  }

  #endLine(): void {
    if (this.#lineOpen) this.#write('\n')
  }
}

async function askPerson(cli: Cli): Promise<string | undefined> {
  for (;;) {
    const answer = await cli.ask('> ')
    if (answer?.trim() !== '') return answer
  }
}

async function untilSettled(
  cli: Cli,
  client: A2AClient,
  printer: AnswerPrinter,
  start: SendMessage,
): Promise<Result> {
  const options = () => ({ cancel: cli.signal, onUpdate: printer.listener() })
  let result = await start(options())
  while (asks(result) && result.taskId) {
    const { taskId, status: question } = result
    printer.note(question || 'The agent needs more input, and did not say what.')
    const text = await askPerson(cli)
    if (cli.signal.aborted) return client.cancel(taskId, { patience: 0 })
    if (text === undefined) break
    result = await client.send({ text, taskId }, { ...options(), question })
  }
  return result
}

/** Runs `start` and what follows from it, prints the result, and sets the exit code. */
export async function converse(cli: Cli, client: A2AClient, url: string, start: SendMessage) {
  const { saveFiles } = await import('@dsh-errand/a2a-client/standalone')
  const printer = new AnswerPrinter(cli)
  const again = (task: string) => `errand call ${url} --task ${JSON.stringify(task)}`
  const result = await untilSettled(cli, client, printer, start).catch((error: unknown) => {
    if (printer.taskId)
      printer.note(`The task may still be running. To see: ${again(printer.taskId)}`)
    throw error
  })
  const { taskId: id = null, contextId = null, state, status, data } = result
  const rest = printer.rest(result.text)
  const saveTo = { client, cwd: cli.cwd, signal: cli.signal }
  const files = cli.signal.aborted ? [] : await saveFiles(result.files, saveTo)
  for (const { path, url: address } of files) cli.note(path ? `Saved ${path}` : `File: ${address}`)
  if (asks(result)) {
    cli.exitCode = EXIT.incomplete
    cli.note(`To answer: ${again(id ?? '')} TEXT`)
  } else if (state !== 'completed') {
    cli.exitCode = EXIT.failed
    cli.note(`The task ended as ${state}${status ? `: ${status}` : '.'}`)
  }
  const text = asks(result) ? status : result.text || status
  const lines = [rest, ...data.map((value) => JSON.stringify(value, null, 2))]
  cli.print({ id, state, text, status, contextId, data, files }, lines.filter(Boolean).join('\n'))
}
