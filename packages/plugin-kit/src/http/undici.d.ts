// Loading undici's main entry replaces the dispatcher of the process's own `fetch` on Node 22, and
// with it any proxy that was set there. These two files do not. The library is inlined, so their
// paths cannot move under a release.

declare module 'undici/lib/dispatcher/env-http-proxy-agent.js' {
  export { EnvHttpProxyAgent as default } from 'undici'
}

declare module 'undici/lib/api/api-request.js' {
  import type { Dispatcher } from 'undici'

  export default function request(
    this: Dispatcher,
    options: Dispatcher.RequestOptions,
  ): Promise<Dispatcher.ResponseData>
}
