/** What every outgoing HTTP request needs, whoever it is for. */
import { z } from 'zod'

export const httpUrl = z
  .string()
  .trim()
  .refine((text) => /^https?:\/\//iu.test(text) && URL.canParse(text), {
    error: 'expected a URL that starts with http:// or https://',
    abort: true,
  })
  .refine((text) => {
    const { username, password } = new URL(text)
    return username === '' && password === ''
  }, 'must not hold a user name or password')

/** undici, through the proxy that the environment names. Use it as `send.call(dispatcher, …)`. */
export async function loadUndici() {
  const { default: Agent } = await import('undici/lib/dispatcher/env-http-proxy-agent.js')
  const { default: send } = await import('undici/lib/api/api-request.js')
  // Each request gets a connection of its own. A kept one may be closing as it is used, and then
  // nobody can tell whether the message arrived.
  const dispatcher = new Agent({ pipelining: 0, allowH2: false, headersTimeout: 0, bodyTimeout: 0 })
  return { dispatcher, send }
}

/** The milliseconds that a `Retry-After` header asks for, as seconds or as a date. */
export function retryAfter(header: string | undefined): number | undefined {
  if (header === undefined) return undefined
  const ms = /^\d+(?:\.\d+)?$/u.test(header)
    ? Number(header) * 1000
    : Date.parse(header) - Date.now()
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}
