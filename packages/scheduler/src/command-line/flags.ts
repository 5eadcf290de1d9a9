/** A definition as it is typed in chat or on a command line: flags, over a base to change. */
import { parseAssignments } from '@dsh-errand/commands'
import {
  ErrandError,
  isObject,
  messageOf,
  type Json,
  type JsonObject,
} from '@dsh-errand/plugin-kit'
import { isOwnKey, TRIGGERS } from '../definition.ts'
import { splitZone } from '../time/cron.ts'

const value = (description: string) => ({ type: 'value', description }) as const

export const FLAGS = {
  cron: value("a pattern, such as '0 2 * * *'"),
  every: value('an interval, such as 45m'),
  at: value("a single time, such as '2027-03-01 09:00'"),
  webhook: value('the name of the credential that signs deliveries'),
  zone: value('a time zone, such as Asia/Shanghai'),
  workflow: value('run the workflow with this id'),
  agent: value('give an agent this prompt'),
  shell: value('run this command'),
  remote: value('send the brief to this remote agent'),
  brief: value("the task's brief"),
  cwd: value('the working directory'),
  input: { type: 'list', description: "a workflow's input, as name=value" },
  set: {
    type: 'list',
    description: 'any other key, as overlap=queue or retry={"attempts":3}; key= removes it',
  },
} as const

export type Flags = {
  [Name in keyof typeof FLAGS]?: (typeof FLAGS)[Name]['type'] extends 'list' ? string[] : string
}

const asMap = (json: Json | undefined): JsonObject => (isObject(json) ? json : {})

const stated = (map: JsonObject) =>
  Object.fromEntries(Object.entries(map).filter(([, item]) => item !== undefined))

/** The keys of a schedule whose values are not text. An action's settings are not either. */
const NOT_TEXT = new Set(['webhook', 'pauseAfter', 'data', 'files', 'retry'])

function setting(key: string, typed: string | string[]): Json | undefined {
  if (typed === '') return undefined
  if (typeof typed !== 'string' || (isOwnKey(key) && !NOT_TEXT.has(key))) return typed
  try {
    return JSON.parse(typed) as Json
  } catch (error) {
    const kind = isOwnKey(key)
      ? `"${key}" takes JSON`
      : `"${key}" is no key of a schedule, and an action takes JSON`
    throw new ErrandError('invalid-usage', `${kind}: ${messageOf(error)}`)
  }
}

/** A new trigger or a new kind of action takes the place of the base's. The rest of that stays. */
export function applyFlags(base: Json, flags: Flags): JsonObject {
  const { cron, every, at, webhook, workflow, agent, shell, remote, input = [], set = [] } = flags
  const old = asMap(base)
  const over = (kind: string, own: JsonObject) =>
    Object.keys(stated(own)).length > 0 ? { ...asMap(old[kind]), ...stated(own) } : undefined
  const inputs =
    input.length > 0
      ? { ...asMap(asMap(old.workflow).inputs), ...parseAssignments(input) }
      : undefined
  const trigger = stated({ cron, every, at, webhook: over('webhook', { secretEnv: webhook }) })
  const action = stated({
    workflow: over('workflow', { id: workflow, inputs }),
    agent: over('agent', { prompt: agent }),
    shell: over('shell', { run: shell }),
    a2a: over('a2a', { remote }),
  })
  const isNew = (part: JsonObject) => Object.keys(part).length > 0
  const isReplaced = (key: string) =>
    (key === 'zone' && splitZone(cron ?? '').zone !== undefined) ||
    (TRIGGERS.includes(key) ? isNew(trigger) : !isOwnKey(key) && isNew(action))
  const others = Object.entries(parseAssignments(set)).map(([key, typed]) => [
    key,
    setting(key, typed),
  ])
  return stated({
    ...Object.fromEntries(Object.entries(old).filter(([key]) => !isReplaced(key))),
    ...trigger,
    ...stated({ zone: flags.zone, cwd: flags.cwd, brief: flags.brief }),
    ...action,
    ...Object.fromEntries(others),
  })
}
