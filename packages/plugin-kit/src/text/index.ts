/** Plain text for a terminal or a slash command's result. */

// Text that cannot drive a terminal.
export { oneLine, printable } from './printable.ts'

// Aligned columns.
export { fields, table, type Cell } from './table.ts'

// Outputs and questions as people read them.
export { aboutText, entriesText, valueText } from './value-text.ts'
