import type { Json } from '@dsh-errand/plugin-kit'
import { readInput } from '../inputs.ts'
import { compact, type Path } from '../values.ts'
import type { Input, Workflow } from '../workflow.ts'
import type { Document } from './document.ts'
import { checkId, Fields, readMap } from './fields.ts'
import type { Problems } from './problems.ts'
import { INPUT } from './shape.ts'

function readDeclaration(
  fields: Fields<typeof INPUT.shape>,
  document: Document,
  problems: Problems,
) {
  // Where the type is misspelt, any default will do.
  const type = fields.get('type') ?? (fields.raw('type') === undefined ? 'text' : 'json')
  const numeral = (path: Path) => (type === 'text' ? document.numeral(path) : undefined)
  const fallback = numeral(fields.at('default')) ?? fields.raw('default')
  const input: Input = {
    type,
    description: fields.get('description'),
    required: fields.get('required') ?? fallback === undefined,
    choices: fields
      .get('choices')
      ?.map((choice, at) => numeral([...fields.at('choices'), at]) ?? choice),
  }
  if (input.choices && type !== 'text' && type === fields.raw('type')) {
    const at = { path: fields.at('choices'), key: true }
    problems.error(at, 'invalid-value', 'Only a text input has choices.', 'Use "type: text".')
  }
  const read = fallback === undefined ? undefined : readInput(input, fallback)
  if (read && 'value' in read) input.default = read.value
  else if (read) {
    const message = `This default must be ${read.expected}.`
    const suggestion = 'Change the default, or the input\'s "type".'
    problems.error({ path: fields.at('default') }, 'invalid-value', message, suggestion)
  }
  return compact(input)
}

/** The inputs that a file declares under the key at `path`. */
export function readDeclarations(
  value: Json | undefined,
  path: Path,
  document: Document,
  problems: Problems,
): Workflow['inputs'] {
  const entries = Object.entries(readMap(value, path, problems) ?? {}).map(([name, raw]) => {
    checkId(name, [...path, name], problems)
    const fields = new Fields(INPUT, raw, [...path, name], problems).refuse()
    return [name, readDeclaration(fields, document, problems)] as const
  })
  return Object.fromEntries(entries)
}
