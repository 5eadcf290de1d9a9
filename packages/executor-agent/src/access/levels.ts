/** The access levels, as rules about a tool's name and arguments. */
import { existsSync, statSync } from 'node:fs'
import { isAbsolute, parse, relative, resolve, sep } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { PATH_TOOLS, type PathUse } from './path-tools.ts'
import type { Access, AgentSettings } from '../settings.ts'

export interface Grant {
  access: Access
  /** The real location of the task's directory. */
  directory: string
  /** Allowed beyond the level's own. */
  tools: string[]
  /** Real locations outside the directory that may be read, such as the files sent with the task. */
  readable: string[]
  /** Whether a file holds secrets that the operator has not opened. */
  isSecret(path: string): boolean
  /** The real locations of DSH's and Errand's own secrets, which no level opens. */
  closed: string[]
}

const READERS = ['read', 'read_image', 'glob', 'grep']
const LEVELS = { chat: [], read: READERS, workspace: [...READERS, 'write', 'edit'] }

const AFTER_THE_END = 'what it sets up would run after the task has ended'

/** The tools that no task has, at any level, and why. */
const NOT_IN_TASKS = new Map([
  ['exit_plan_mode', 'it would wait for a browser'],
  ['schedule_create', AFTER_THE_END],
  ['schedule_update', AFTER_THE_END],
])

/** What is written there runs later as a hook, a skill or a workflow. Windows drops `. ` at the end. */
const PROTECTED = /^\.(?:dsh|agents|git)[. ]*(?::|$)/iu

const segments = (path: string) => path.split(/[\\/]/u)

export function accessOf(settings: AgentSettings, owner: string): Access {
  return settings.access ?? (owner === 'operator' ? 'full' : 'chat')
}

/** The tools of a level that is not `full`, with those added to it. */
export function offeredTools({ access, tools }: Grant): string[] {
  return access === 'full' ? tools : [...LEVELS[access], ...tools]
}

export function mayWrite(grant: Grant): boolean {
  return offeredTools(grant).some((tool) => PATH_TOOLS.get(tool)?.use === 'write')
}

/** Why the agent may not use this tool at all, if it may not. */
export function toolRefusal(grant: Grant, tool: string): string | undefined {
  const reason = NOT_IN_TASKS.get(tool)
  if (reason) return `A task cannot use the tool ${tool}: ${reason}.`
  if (grant.access === 'full' || offeredTools(grant).includes(tool)) return undefined
  return `The access level "${grant.access}" does not allow the tool ${tool}.`
}

/** Whether the file at this absolute path holds secrets. One that was sent to the agent does not. */
export function holdsSecrets(grant: Grant, file: string): boolean {
  if (grant.closed.includes(file)) return true
  if (grant.access === 'full' || grant.readable.includes(file)) return false
  const base = contains(grant.directory, file) ? grant.directory : parse(file).root
  return grant.isSecret(segments(relative(base, file)).join('/'))
}

/** Why the agent may not use this path, if it may not. A relative one starts at `from`. */
export function pathRefusal(
  grant: Grant,
  from: string,
  path: string,
  use: PathUse,
): string | undefined {
  const level = `access level "${grant.access}"`
  if (leadsTo(grant.closed, from, path))
    return `"${path}" holds the credentials of DSH, which no task may use.`
  if (grant.access === 'full') return undefined
  // Some tools collapse `link/..` as text and others leave it to the system, so no one reading is safe.
  if (segments(path).includes('..')) return `"${path}" has ".." in it. Give a path without that.`
  const outside = `"${path}" is outside the task's directory, which is all that the ${level} allows.`
  const named = resolve(from, path)
  let real: string
  try {
    real = realLocation(named)
  } catch {
    return outside
  }
  const places = use === 'read' ? [grant.directory, ...grant.readable] : [grant.directory]
  if (!places.some((place) => contains(place, real))) return outside
  const kept = [named, real]
    .flatMap((location) => segments(relative(grant.directory, location)))
    .find((segment) => PROTECTED.test(segment))
  if (kept && use === 'write') return `The ${level} allows no writes under ${kept}.`
  if (grant.readable.includes(real) || isFolder(real)) return undefined
  // DSH's own error would give the whole path, which a chat is not told.
  if (use === 'enter') return `"${path}" is not a folder.`
  if (![named, real].some((file) => holdsSecrets(grant, file))) return undefined
  return `Files named like "${path}" hold secrets, so the ${level} keeps them closed. The operator can open one with the setting openFiles.`
}

/** Why the agent may not make this call, if it may not. DSH has not checked `args` yet. */
export function refusal(
  grant: Grant,
  from: string,
  tool: string,
  args: unknown,
): string | undefined {
  const refused = toolRefusal(grant, tool)
  const rule = PATH_TOOLS.get(tool)
  if (refused || rule === undefined) return refused
  const given: Record<string, unknown> = typeof args === 'object' ? { ...args } : {}
  // In another release of DSH, it might say where the tool works.
  const unknown = Object.keys(given).find((key) => !rule.arguments.includes(key))
  if (unknown !== undefined && grant.access !== 'full') {
    return `The access level "${grant.access}" does not allow the argument "${unknown}" of ${tool}. Leave it out.`
  }
  return rule
    .paths(given)
    .map((path) =>
      typeof path === 'string'
        ? pathRefusal(grant, from, path, rule.use)
        : 'A path must be a string.',
    )
    .find(Boolean)
}

/** Whether a path leads to one of these real locations, whichever way `link/..` is read. */
function leadsTo(locations: string[], from: string, path: string): boolean {
  return [resolve(from, path), isAbsolute(path) ? path : `${from}${sep}${path}`].some((reading) => {
    try {
      return locations.includes(realLocation(reading))
    } catch {
      return false
    }
  })
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}
