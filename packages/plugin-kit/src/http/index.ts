/** What every outgoing HTTP request needs. */
export { httpUrl, loadUndici, retryAfter } from './outbound.ts'
