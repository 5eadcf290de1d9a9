/** DSH's tools that take paths. They stay confined when the setting `tools` adds them. */

/** `enter` makes a folder the one that an agent works in. */
export type PathUse = 'read' | 'write' | 'enter'

interface PathTool {
  use: PathUse
  /** All that it takes, in any supported release. */
  arguments: string[]
  paths(args: Record<string, unknown>): unknown[]
}

/** A tool that is given no path works where the agent does. */
function taking(use: PathUse, path: string, ...others: string[]): PathTool {
  return { use, arguments: [path, ...others], paths: (args) => [args[path] ?? '.'] }
}

const ESCALATION = ['sandbox_permissions', 'justification']
const EDITS = ['old_string', 'new_string', 'replace_all']
const COMMANDS = ['command', 'file_text', 'insert_line', 'new_str', 'old_str', 'view_range']
const MODEL = ['agent_preset', 'provider', 'model', 'reasoning_effort']

const delegation = taking('enter', 'cwd', 'description', 'prompt', 'run_in_background', ...MODEL)

const present: PathTool = {
  use: 'read',
  arguments: ['files'],
  paths: ({ files }) => [files].flat().map((file): unknown => Reflect.get(Object(file), 'path')),
}

export const PATH_TOOLS = new Map([
  ['read', taking('read', 'file_path', 'offset', 'limit')],
  ['read_image', taking('read', 'file_path')],
  ['glob', taking('read', 'path', 'pattern')],
  ['grep', taking('read', 'path', 'pattern', 'include')],
  ['present', present],
  ['write', taking('write', 'file_path', 'content', ...ESCALATION)],
  ['edit', taking('write', 'file_path', ...EDITS, ...ESCALATION)],
  ['str_replace_editor', taking('write', 'path', ...COMMANDS)],
  ['working_directory', taking('enter', 'cd')],
  ['subagent', delegation],
  ['subagent_fork', delegation],
])
