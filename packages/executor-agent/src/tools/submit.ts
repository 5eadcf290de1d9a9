import { isDeepStrictEqual } from 'node:util'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { z } from 'zod'
import { fenced } from '../input/attachments.ts'
import { compileSchema, type SchemaValidator } from '../json-schema.ts'
import { outline } from './outline.ts'
import { nested, problemOfArguments, type TurnTool } from './tool.ts'

const NAME = 'submit_result'
/** The first try and three corrections. */
const TRIES = 4

const wrapped = z.object({ result: z.json() })

/** A Markdown fence that begins or ends a line, as no line of JSON can. */
const FENCE = /^[ \t]*(?:`{3,}|~{3,})(?:[a-z]+5?| json)?|(?<!`)`{3,}(?:[a-z]+5?)?[ \t]*$/imu

type ParsedOutput = { data: Json } | { problem: string }

/** Undefined for text that was not meant as JSON. */
function readJson(text: string): ParsedOutput | undefined {
  try {
    return { data: z.json().parse(JSON.parse(text)) }
  } catch (error) {
    if (!/^[[{]/u.test(text)) return undefined
    return { problem: `The answer is not valid JSON: ${messageOf(error)}.` }
  }
}

/** Gets data that fits the setting `output` from the model, telling it what was wrong. */
export class DataOutput {
  /** It holds the schema, since a model that makes no tool calls is never shown the tool's. */
  readonly request: string
  readonly #schema: JsonObject
  readonly #check: SchemaValidator
  #tries = 0
  #problem = ''

  static async for(schema: JsonObject): Promise<DataOutput> {
    return new DataOutput(schema, await compileSchema(schema, 'output'))
  }

  private constructor(schema: JsonObject, check: SchemaValidator) {
    this.#schema = schema
    this.#check = check
    this.request = [
      'Your result must be JSON that fits this JSON Schema:',
      fenced(JSON.stringify(schema), 'json'),
      `When you have finished, give it by calling ${NAME}. If you cannot call tools, answer with only the JSON, in this form: ${outline(schema)}`,
    ].join('\n')
  }

  /** Set once the model has had all its tries. */
  get failure(): ErrandError | undefined {
    if (this.#tries < TRIES) return undefined
    const message = `The agent gave no result that fits "output" in ${TRIES} tries. The last: ${this.#problem}`
    return new ErrandError('invalid-output', message, { retryable: true })
  }

  tool(conclude: (data: Json) => Promise<void>): TurnTool {
    // A tool's arguments are always an object.
    const direct = this.#schema.type === 'object'
    return {
      name: NAME,
      description: 'Give the final result of the task. This ends your turn.',
      parameters: direct ? this.#schema : nested('result', this.#schema),
      concludes: true,
      run: async (args) => {
        const unreadable = problemOfArguments(args)
        if (unreadable) throw new Error(this.reject(unreadable))
        const data = direct ? z.json().parse(args) : wrapped.safeParse(args).data?.result
        if (data === undefined) throw new Error(this.reject('The argument "result" is missing.'))
        const misfit = this.#misfit(data)
        if (misfit) throw new Error(this.reject(misfit))
        await conclude(data)
        return 'Recorded.'
      },
    }
  }

  /** For a model that answered in text: the JSON that it wrote, bare or fenced, or what to tell it. */
  fromText(text: string): { data: Json } | { correction: string } {
    const read = this.#read(text)
    if ('problem' in read) return { correction: this.reject(read.problem) }
    const misfit = this.#misfit(read.data)
    return misfit ? { correction: this.reject(misfit) } : read
  }

  /** Spends a try, and gives what to tell the model. */
  reject(problem: string): string {
    this.#tries += 1
    this.#problem = problem
    return `${problem} ${this.request}`
  }

  #read(text: string): ParsedOutput {
    const blocks = text.split(FENCE).filter((_piece, index) => index % 2 === 1)
    const [first, ...others] = (blocks.length > 0 ? blocks : [text])
      .flatMap((candidate) => readJson(candidate.trim()) ?? [])
      // Small models repeat what they were shown, and a schema that requires nothing fits itself.
      .filter(
        (read) => !('type' in this.#schema && isDeepStrictEqual(read, { data: this.#schema })),
      )
    if (!first) return { problem: 'The answer holds no result as JSON.' }
    if (others.every((other) => isDeepStrictEqual(other, first))) return first
    return { problem: 'The answer holds several pieces of JSON. Give only the result.' }
  }

  #misfit(data: Json): string | undefined {
    const problems = this.#check(data)
    return problems && `The result does not fit its schema: ${problems}.`
  }
}
