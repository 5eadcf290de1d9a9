/** The shapes of DSH's patch files. */

/** A `!!js` value stays an object until DSH evaluates it. */
export interface Row {
  id?: string
  name: string
  config?: unknown
  group?: boolean
  disabled?: unknown
  inject?: string[] | Record<string, unknown>
}

export interface RowPatch extends Partial<Row> {
  insert?: Row[]
}

/** A bundle's patch, or one of the user's. */
export interface Layer {
  label: string
  patches: RowPatch[]
}

/** DSH gives a row with no id a random one, so such a row goes by its name here. */
export const keyOf = (row: Row) => row.id ?? row.name

export const idsOf = (rows: Row[]) => rows.flatMap(({ id }) => id ?? [])

/** The rows with those inside their groups. */
export function flatten(rows: Row[]): Row[] {
  return rows.flatMap((row) =>
    row.group && Array.isArray(row.config) ? [row, ...flatten(row.config)] : [row],
  )
}

export const insertedBy = (patches: RowPatch[]) =>
  flatten(patches.flatMap(({ insert }) => insert ?? []))

export function onlyDisables({ id: _id, name: _name, ...changes }: RowPatch): boolean {
  return changes.disabled === true && Object.keys(changes).length === 1
}
