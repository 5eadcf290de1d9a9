import { codeOf, ErrandError, messageOf } from '../values/error.ts'

const NO_ROOM = new Set(['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS'])

/** A write that a full or read-only disk refused, as `disk-unavailable`. Any other error as it is. */
export function explainDiskError(error: unknown): unknown {
  if (!NO_ROOM.has(codeOf(error) ?? '')) return error
  return new ErrandError(
    'disk-unavailable',
    `A file could not be written (${messageOf(error)}). Check that the disk has room and takes writes.`,
    { cause: error, retryable: true },
  )
}
