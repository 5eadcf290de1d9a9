import type { Tasks } from '@dsh-errand/tasks'
import { sendJson } from './respond.ts'
import type { RouteHandler } from './service.ts'

/** Answers 200 while the core is there and can read and write its store. */
export function healthRoute(tasks: () => Tasks | undefined): RouteHandler {
  return async (request, response, more) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      const error = { code: 'method-not-allowed', message: 'This path takes GET, HEAD.' }
      return sendJson(response, 405, { error }, { Allow: 'GET, HEAD' })
    }
    more.throttle()
    const healthy = await tasks()
      ?.checkHealth()
      .then(
        () => true,
        () => false,
      )
    sendJson(response, healthy ? 200 : 503, { status: healthy ? 'ok' : 'unavailable' })
  }
}
