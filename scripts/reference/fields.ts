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

function typesOf(shape: FieldSchema): string[] {
  const branches = branchesOf(shape)
  if (branches) return branches.flatMap(typesOf)
  // Empty text only stands for a setting that an expression has left unset.
  if ('const' in shape) return shape.const === '' ? [] : [code(shape.const)]
  if (shape.enum) return shape.enum.map(code)
  if (shape.type === 'array') {
    const item = typeOf(shape.items ?? {})
    return [item.includes(' or ') ? `list of (${item})` : `list of ${item}`]
  }
  const { maximum = Infinity } = shape
  const bound = maximum < Number.MAX_SAFE_INTEGER ? ` up to ${maximum}` : ''
  return [shape.type ?? 'any'].flat().map((type) => type + bound)
}

const typeOf = (shape: FieldSchema): string => [...new Set(typesOf(shape))].join(' or ')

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
