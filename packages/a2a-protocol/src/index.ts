/**
 * The A2A 1.0.1 protocol as plain data and pure functions. Values are in their ProtoJSON form, so
 * `JSON.stringify` is the encoder. A server decodes strictly and a client reads tolerantly.
 */

export type { Json, JsonObject } from '@dsh-errand/plugin-kit'
export type * from './model/card.ts'
export { CARD_PATH, LEGACY_CARD_PATH } from './model/card.ts'
export { decodeRequest, MAX_ID_LENGTH, MAX_ITEMS } from './decode/requests.ts'
export * from './bindings/error-forms.ts'
export type { A2AErrorCode, A2AErrorOptions, FieldViolation } from './model/error.ts'
export { A2AError, invalidParams, isA2AError } from './model/error.ts'
export * from './model/extensions.ts'
export * from './bindings/headers.ts'
export * from './bindings/json-rpc.ts'
export * from './model/media-type.ts'
export * from './model/operations.ts'
export { MAX_DEPTH } from './decode/protojson.ts'
export * from './bindings/routes.ts'
export * from './model/task.ts'

export * from './model/fold.ts'
export { readCard } from './read/card.ts'
export * from './read/results.ts'

export * from './legacy/card.ts'
export * from './legacy/decode.ts'
export { toLegacyRequest, toLegacyResult } from './legacy/encode.ts'
export { toLegacyEvent, toLegacyTask } from './legacy/values.ts'

export * from './signing/canonical.ts'
export * from './signing/signatures.ts'
