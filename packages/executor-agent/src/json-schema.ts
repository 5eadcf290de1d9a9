import { ErrandError, messageOf, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Ajv2020 } from 'ajv/dist/2020.js'

/** Says what is wrong with a value, or gives undefined if it fits. */
export type SchemaValidator = (value: unknown) => string | undefined

const MAX_PROBLEMS = 10

let shared: Promise<Ajv2020> | undefined

async function load(): Promise<Ajv2020> {
  const { Ajv2020: Ajv } = await import('ajv/dist/2020.js')
  return new Ajv({ allErrors: true, strict: false, validateFormats: false, addUsedSchema: false })
}

/** Compiles a user's JSON Schema, as draft 2020-12. A bad one gives the code `invalid-schema`. */
export async function compileSchema(schema: JsonObject, subject: string): Promise<SchemaValidator> {
  const ajv = await (shared ??= load())
  const { $schema: _dialect, $async: _async, ...plain } = schema
  try {
    const validate = ajv.compile(plain)
    return (value) => {
      if (validate(value)) return undefined
      const problems = (validate.errors ?? []).slice(0, MAX_PROBLEMS).map((error) => {
        const about = error.params.allowedValues ?? error.params.additionalProperty
        const hint = about === undefined ? '' : ` (${JSON.stringify(about)})`
        return `${error.instancePath || 'the value'} ${error.message}${hint}`
      })
      return problems.join('; ')
    }
  } catch (error) {
    const message = `"${subject}" is not a valid JSON Schema: ${messageOf(error)}`
    throw new ErrandError('invalid-schema', message, { cause: error })
  } finally {
    // ajv would keep every schema that it has seen.
    ajv.removeSchema(plain)
  }
}
