/**
 * The A2A 1.0.1 protocol as plain data and pure functions. Values are in their ProtoJSON form, so
 * `JSON.stringify` is the encoder. A server decodes strictly and a client reads tolerantly.
 */

export type { Json, JsonObject } from '@dsh-errand/plugin-kit'
export type * from './card.ts'
export { CARD_PATH, LEGACY_CARD_PATH } from './card.ts'
export { decodeRequest, MAX_ID_LENGTH, MAX_ITEMS } from './decode.ts'
export * from './error-forms.ts'
export type { A2AErrorCode, A2AErrorOptions, FieldViolation } from './error.ts'
export { A2AError, invalidParams, isA2AError } from './error.ts'
export * from './extensions.ts'
export * from './headers.ts'
export * from './json-rpc.ts'
export * from './media-type.ts'
export * from './operations.ts'
export { MAX_DEPTH } from './protojson.ts'
export * from './routes.ts'
export * from './task.ts'

export * from './fold.ts'
export { readCard } from './read-card.ts'
export * from './read.ts'

export * from './legacy-card.ts'
export * from './legacy-decode.ts'
export { toLegacyRequest, toLegacyResult } from './legacy-encode.ts'
export { toLegacyEvent, toLegacyTask } from './legacy-values.ts'

export * from './canonical.ts'
export * from './signing.ts'
