import type { Part } from './task.ts'

function split(mediaType: string): [type: string, subtype: string] {
  const [essence = ''] = mediaType.toLowerCase().split(';', 1)
  // Many cards say just `text`.
  const [type = '', subtype = '*'] = essence.trim().split('/', 2)
  return [type, subtype]
}

const overlaps = (one: string, other: string) => one === other || one === '*' || other === '*'

/** Whether any of `modes` covers a media type, ignoring case and parameters. Wildcards count. */
export function acceptsMediaType(modes: readonly string[], mediaType: string): boolean {
  if (modes.includes(mediaType)) return true
  const [type, subtype] = split(mediaType)
  return modes.map(split).some((mode) => overlaps(mode[0], type) && overlaps(mode[1], subtype))
}

/** A part's own media type, or else the one that its content implies. */
export function mediaTypeOf(part: Part): string {
  if (part.mediaType) return part.mediaType
  if ('text' in part) return 'text/plain'
  return 'data' in part ? 'application/json' : 'application/octet-stream'
}
