/** Slash commands and model tools: the ways into a plugin from DSH's chat. */

// Slash commands, to which several plugins may add.
export { addCommand, subcommand } from './command.ts'
export type { Invocation, Subcommand } from './dispatch.ts'

// Splitting a typed line.
export { splitWords } from './words.ts'

// Flags of the form `name=value`.
export { parseAssignments } from './assignments.ts'

// Tools for models.
export { addTool, defineTool, type Tool } from './tool.ts'

// The directory of the session that calls.
export { currentDirectory } from './session.ts'
