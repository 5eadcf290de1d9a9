/** A JSON Schema as a Markdown table, with a row for each field. */

export interface FieldSchema {
  type?: string | string[]
  description?: string
  default?: unknown
  const?: unknown
  enum?: unknown[]
  anyOf?: FieldSchema[]
  oneOf?: FieldSchema[]
  maximum?: number
  items?: FieldSchema
  properties?: Record<string, FieldSchema>
  additionalProperties?: FieldSchema | boolean
  required?: string[]
}

const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``
const branchesOf = (shape: FieldSchema) => shape.anyOf ?? shape.oneOf

function typeOf(shape: FieldSchema): string {
  const branches = branchesOf(shape)
  if (branches) return [...new Set(branches.map(typeOf))].join(' or ')
  if ('const' in shape) return code(shape.const)
  if (shape.enum) return shape.enum.map(code).join(' or ')
  if (shape.type === 'array') return `list of ${typeOf(shape.items ?? {})}`
  const type = [shape.type ?? 'any'].flat().join(' or ')
  const { maximum = Infinity } = shape
  return maximum < Number.MAX_SAFE_INTEGER ? `${type} up to ${maximum}` : type
}

function rowsOf(shape: FieldSchema, path: string, depth: number): string[][] {
  if (depth === 0) return []
  const { items, properties = {}, additionalProperties: more, required = [] } = shape
  const own = Object.entries(properties).flatMap(([key, field]) => {
    const name = path ? `${path}.${key}` : key
    const isEmpty = ['{}', '[]', '""', undefined].includes(JSON.stringify(field.default))
    const needed = required.includes(key) && !('default' in field) ? 'required' : ''
    const row = [code(name), typeOf(field), isEmpty ? needed : code(field.default)]
    return [[...row, field.description ?? ''], ...rowsOf(field, name, depth - 1)]
  })
  return [
    ...own,
    ...(branchesOf(shape) ?? []).flatMap((branch) => rowsOf(branch, path, depth)),
    ...(items ? rowsOf(items, `${path}[]`, depth) : []),
    ...(typeof more === 'object' ? rowsOf(more, `${path}.*`, depth) : []),
  ]
}

/** The names of a schema's own fields. */
export function fieldNames(shape: FieldSchema): string {
  return [...new Set(rowsOf(shape, '', 1).map(([name]) => name))].join(', ')
}

const line = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('|', String.raw`\|`).replaceAll('\n', ' ')).join(' | ')} |`

/** A row that is repeated, as by two branches of a union, is given once. */
export function table(header: string[], rows: string[][]): string {
  return [line(header), `|${'---|'.repeat(header.length)}`, ...new Set(rows.map(line))].join('\n')
}

/** Undefined for a schema with no fields. */
export function fieldTable(shape: FieldSchema, depth: number): string | undefined {
  const rows = rowsOf(shape, '', depth)
  return rows.length > 0 ? table(['Key', 'Type', 'Default', 'Meaning'], rows) : undefined
}
