import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'
import { holdsSecrets, type Grant } from '../../access/levels.ts'
import type { ToolResult, ToolRun } from '../types.ts'

const searched = z.object({ path: z.string().nullish() })
const listing = z.strictObject({ root: z.string(), paths: z.array(z.string()) })
const matching = z.strictObject({ matches: z.array(z.looseObject({ path: z.string() })) })

/**
 * A search's result without the files that hold secrets. DSH renders and stores a result from its
 * value afterwards. A value of another shape throws, which fails the call.
 */
export function withoutSecrets(
  grant: Grant,
  from: string,
  { name, arguments: args }: ToolRun,
  result: ToolResult,
): ToolResult {
  if (result.isError || !['glob', 'grep'].includes(name)) return result
  // A search follows no link but the one that it starts at.
  const given = searched.parse(args).path ?? '.'
  const root = resolve(from, given)
  const realRoot = realLocation(isAbsolute(given) ? given : `${from}${sep}${given}`)
  if (grant.access === 'full' && !grant.closed.some((file) => contains(realRoot, file)))
    return result
  const isOpen = (path: string) =>
    !holdsSecrets(grant, join(realRoot, relative(root, resolve(from, path))))
  if (name === 'glob') {
    const found = listing.parse(result.value)
    return { isError: false, value: { ...found, paths: found.paths.filter(isOpen) } }
  }
  const { matches } = matching.parse(result.value)
  return { isError: false, value: { matches: matches.filter(({ path }) => isOpen(path)) } }
}
