/** How KNJ's features are spelt in an Errand file. The import writes these, and the export reads them. */
import { safeName } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'

/** Where behaviour differs, or what does not fit. */
export type Note = { step?: string; message: string }

/** The name, less its extension, of the file that holds the workflow with this KNJ id. */
export const fileIdOf = (id: string) =>
  safeName(Array.from(id.slice(0, 128).replaceAll(/[\\/]/gu, '-')).slice(0, 64).join(''))

/** KNJ ends a path after this many steps, which is all that bounds some of its loops. */
export const MAX_PATH = 1000

/** What Errand allows a step that sets no `maxVisits`. */
export const DEFAULT_MAX_VISITS = 10

/** Errand's expressions for what a task is given, by KNJ's names. */
export const GIVEN = new Map([
  ['inputDescription', 'brief'],
  ['inputTitle', 'run.title'],
  ['cwd', 'run.cwd'],
  ['taskId', 'run.first'],
  ['task.id', 'run.first'],
])

export const FEEDBACK_HEADING = '[人工意见]'

/** Each built-in action as a command, with the variables that hold its parameters. */
export const BUILTINS = new Map<string, { run: string; env: Record<string, string> }>([
  ['mkdir', { run: 'mkdir -p -- "$DIR" && echo "$DIR"', env: { DIR: 'path' } }],
  ['git-pull', { run: 'git pull && git log -1 --oneline --decorate', env: {} }],
  [
    'git-checkout',
    {
      run: '(git switch -- "$BRANCH" || git switch --detach -- "$BRANCH") && git log -1 --oneline',
      env: { BRANCH: 'branch' },
    },
  ],
  [
    'git-clone',
    {
      run: 'git clone ${BRANCH:+--branch="$BRANCH"} -- "$REPO" ${DIR:+"$DIR"}',
      env: { REPO: 'repo', BRANCH: 'branch', DIR: 'dir' },
    },
  ],
  [
    'write-product',
    { run: 'mkdir -p -- "$(dirname -- "$FILE")" && cat > "$FILE"', env: { FILE: 'path' } },
  ],
])

/** The keywords of JSON Schema that KNJ's engine takes, in the order that they are written. */
export const KEYWORDS = [
  'type',
  'title',
  'description',
  'enum',
  'const',
  'default',
  'examples',
  'oneOf',
  'items',
  'properties',
  'required',
  'additionalProperties',
]

/** The `format` that stands for each of KNJ's types of path. */
export const PATH_FORMATS = new Map([
  ['file', 'file-path'],
  ['dir', 'directory-path'],
])

/** For a skill that is not installed, which the setting `skill` would fail on. */
export const skillHint = (skill: string) => `Use the skill "${skill}" if you have it.`

/** Matches a number, and texts such as `03` and `3.0` that have its value. */
export function numberPattern(number: number): string {
  const [whole = '', fraction] = String(Math.abs(number)).replace('+', '[+]').split('.')
  const digits = whole === '0' && fraction ? '' : whole
  return `^ *${number < 0 ? '-' : '[+]?'}0*${digits}${fraction ? `[.]${fraction}0*` : '([.]0*)?'} *$`
}

const point = z.tuple([z.number(), z.number()])
const names = z.record(z.string(), z.string())

const hook = z.object({ before: z.string(), after: z.string(), as: z.string() }).partial()

/** What a file keeps under `x-knj`, for the export and the routes. A damaged one is ignored. */
export const origin = z
  .object({
    id: z.string(),
    revision: z.int(),
    /** KNJ's names for the steps and inputs that could not keep theirs. */
    nodes: names,
    inputs: names,
    /** The input that holds a task's story code, where that is not `storyCode`. */
    storyCode: z.string(),
    /** By step: the step that it is an action of, and the name of its output there. */
    hooks: z.record(z.string(), hook),
    /** By step: the colour of each choice's button. */
    tones: z.record(z.string(), names),
    /** By node: its centre on KNJ's canvas. */
    positions: z.record(z.string(), point),
  })
  .partial()
  .catch({})

export type KnjOrigin = z.output<typeof origin>

/** What a map holds under a key of someone's choosing, which may be `constructor`. */
export function own<Value>(map: Record<string, Value> | undefined, key: string): Value | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined
}

/** The input that takes a task's story code. */
export const storyInputOf = ({ storyCode }: KnjOrigin) => storyCode ?? 'storyCode'

/** Errand's name for what KNJ calls `name`, given the `nodes` or `inputs` of an origin. */
export function renamed(knjNames: Record<string, string> | undefined, name: string): string {
  return Object.entries(knjNames ?? {}).find(([, knjName]) => knjName === name)?.[0] ?? name
}
