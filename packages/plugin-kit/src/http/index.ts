/** HTTP, whoever it is with. */

// Outgoing requests, through the environment's proxy.
export { httpSender, httpUrl } from './outbound.ts'

// Headers and bodies.
export { bearerOf, header, readPrefix, retryAfter } from './messages.ts'

// Checking a secret or a signature.
export { isSameSecret, isSigned } from './signatures.ts'
