/** What every outgoing HTTP request needs, whoever it is for. */
import type { Dispatcher } from 'undici'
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

async function loadUndici() {
  const { default: Agent } = await import('undici/lib/dispatcher/env-http-proxy-agent.js')
  const { default: request } = await import('undici/lib/api/api-request.js')
  // Each request gets a connection of its own. A kept one may be closing as it is used, and then
  // nobody can tell whether the message arrived.
  const agent = new Agent({ pipelining: 0, allowH2: false, headersTimeout: 0, bodyTimeout: 0 })
  return { agent, request }
}

type SendOptions = Pick<Dispatcher.RequestOptions, 'method' | 'headers' | 'body' | 'signal'> & {
  /** From this call on, the request may have arrived. */
  onConnect?: () => void
}

const noticing =
  (onConnect: () => void): Dispatcher.DispatcherComposeInterceptor =>
  (dispatch) =>
  (options, handler) => {
    const start = handler.onRequestStart?.bind(handler)
    handler.onRequestStart = (controller, context) => {
      onConnect()
      start?.(controller, context)
    }
    return dispatch(options, handler)
  }

/**
 * Gives a way to send requests, through the proxy that the environment names at the first. It follows
 * no redirect, and has no timeout but the signal.
 */
export function httpSender() {
  let undici: ReturnType<typeof loadUndici> | undefined
  return async ({ origin, pathname, search }: URL, { onConnect, ...options }: SendOptions) => {
    const { agent, request } = await (undici ??= loadUndici())
    const dispatcher = onConnect ? agent.compose(noticing(onConnect)) : agent
    return request.call(dispatcher, { origin, path: pathname + search, ...options })
  }
}
