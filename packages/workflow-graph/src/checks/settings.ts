import { isObject, messageOf, type Json } from '@dsh-errand/plugin-kit'
import type { Ajv2020, ErrorObject } from 'ajv/dist/2020.js'
import { hasExpressions } from '../expressions/template.ts'
import { label } from '../file/fields.ts'
import type { Problems } from '../file/problems.ts'
import { choose, nearest } from '../suggest.ts'
import { type Path } from '../values.ts'
import type { Action, ExecutorDescription, Installed, Step } from '../workflow.ts'
import { clearest, explain, pathOf } from './schema-errors.ts'
import { authorsSchema } from './variables.ts'

/** Checks each action's settings against what its executor declares. */
export class SettingsCheck {
  readonly #ajv: Ajv2020
  readonly #known: Installed
  readonly #problems: Problems
  readonly #soundSchemas = new Set<string>()
  #unknownKeywords = new Set<string>()

  constructor(Ajv: typeof Ajv2020, known: Installed, problems: Problems) {
    const log = (note: unknown) => {
      const [, keyword] = /unknown keyword: "(?!x-)(.*)"/u.exec(String(note)) ?? []
      if (keyword) this.#unknownKeywords.add(keyword)
    }
    this.#ajv = new Ajv({
      allErrors: true,
      verbose: true,
      strict: false,
      strictSchema: 'log',
      logger: { log, warn: log, error: log },
      validateFormats: false,
      validateSchema: false,
      addUsedSchema: false,
    })
    this.#known = known
    this.#problems = problems
  }

  async check(step: Step): Promise<void> {
    if (!step.action) return
    const path = ['steps', step.id, step.action.kind]
    await this.checkAction(step.action, path)
    this.#checkSchema(authorsSchema(step), [...path, 'output'])
  }

  async checkAction({ kind, settings }: Action, path: Path): Promise<void> {
    const executor = this.#known.executors.find((one) => one.kind === kind)
    if (!executor) return
    const validate = this.#ajv.compile(executor.settings)
    if (validate(settings)) await this.#checkRules(executor, settings, path)
    else for (const error of clearest(validate.errors ?? [])) this.#report(error, path)
  }

  #report(error: ErrorObject, base: Path): void {
    const path = [...base, ...pathOf(error)]
    const { keyword, params, data, parentSchema } = error
    const keys = Object.keys(parentSchema?.properties ?? {})
    if (keyword === 'additionalProperties') {
      const key = String(params.additionalProperty)
      const message = `${label(path)} has no setting "${key}".`
      const at = { path: [...path, key], key: true }
      this.#problems.error(at, 'unknown-key', message, choose(key, keys, 'settings'))
    } else if (keyword === 'required') {
      const key = String(params.missingProperty)
      const given = Object.keys(isObject(data) ? data : {})
      if (given.some((name) => nearest(name, keys) === key)) return
      const suggestion = `Add it. ${parentSchema?.properties?.[key]?.description ?? ''}`.trim()
      this.#problems.error(
        { path, key: true },
        'missing-key',
        `${label(path)} needs "${key}".`,
        suggestion,
      )
    } else if (typeof data !== 'string' || !hasExpressions(data)) {
      // What an expression gives is checked when its step starts.
      const { fault, suggestion } = explain(error)
      this.#problems.error({ path }, 'invalid-value', `${label(path)} ${fault}.`, suggestion)
    }
  }

  /** Applies the rules that JSON Schema cannot state, unless an expression could decide them. */
  async #checkRules({ schema }: ExecutorDescription, settings: Json, base: Path): Promise<void> {
    if (!schema || typeof settings !== 'object' || !settings) return
    const computed = new Map(Object.entries(settings).filter(([, value]) => hasExpressions(value)))
    if ([...computed.values()].some((value) => typeof value !== 'string')) return
    const { issues = [] } = await schema['~standard'].validate(settings)
    for (const issue of issues) {
      const keys = (issue.path ?? []).map((part) =>
        String(typeof part === 'object' ? part.key : part),
      )
      if (computed.has(keys[0] ?? '')) continue
      const path = [...base, ...keys]
      const message = `${label(path)} is wrong: ${issue.message.replace(/\.$/u, '')}.`
      this.#problems.error({ path }, 'invalid-value', message, 'Correct it.')
    }
  }

  #checkSchema(schema: Json | undefined, base: Path): void {
    const text = JSON.stringify(schema)
    if (!isObject(schema) || hasExpressions(schema) || this.#soundSchemas.has(text)) return
    const refuse = (path: Path, cause: string, suggestion: string) => {
      const message = `This is not a valid JSON Schema: ${cause}.`
      this.#problems.error({ path }, 'invalid-schema', message, suggestion)
    }
    const rules = Object.fromEntries(Object.entries(schema).filter(([key]) => key !== '$schema'))
    if (this.#ajv.validateSchema(rules) === false) {
      const byPath = Map.groupBy(this.#ajv.errors ?? [], (error) => error.instancePath)
      for (const error of [...byPath.values()].flatMap((errors) => errors.slice(0, 1))) {
        const path = [...base, ...pathOf(error)]
        const { fault, suggestion } = explain(error)
        refuse(path, `${label(path)} ${fault}`, suggestion)
      }
      return
    }
    this.#unknownKeywords = new Set()
    try {
      this.#ajv.compile(rules)
      this.#soundSchemas.add(text)
    } catch (error) {
      refuse(base, messageOf(error), 'Correct its "$ref" or "pattern".')
    }
    for (const keyword of this.#unknownKeywords) {
      const message = `JSON Schema has no keyword "${keyword}", so it is ignored.`
      const suggestion = 'Check its spelling. The fields of an object go under "properties".'
      this.#problems.warning(
        { path: [...base, keyword], key: true },
        'invalid-schema',
        message,
        suggestion,
      )
    }
  }
}
