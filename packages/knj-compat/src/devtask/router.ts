/** KNJ's routes, less `/diag`. */
import type { IncomingMessage } from 'node:http'
import { readJsonBody } from '@dsh-errand/control/json-body'
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import type { Host } from '../host.ts'
import { assistRoutes } from './assist-routes.ts'
import type { Call, Routes } from './route.ts'
import { taskRoutes } from './task-routes.ts'
import { MAX_UPLOAD_BODY, uploadFrom } from './uploads.ts'
import { workflowRoutes } from './workflow-routes.ts'

const MAX_BODY = 10_000_000

function routesOf(host: Host, plugin: string): Routes {
  return {
    'GET /health': () => ({ ok: true, plugin, dataRoot: host.tasks.dataRoot }),
    async 'GET /models'() {
      const models = ((await host.agents()?.models()) ?? []).map(({ id, name }) => {
        const [provider, ...model] = id.split('/')
        return { provider, model: model.join('/'), label: name }
      })
      return { models }
    },
    'POST /uploads': async (call) => uploadFrom(host, await call.body(MAX_UPLOAD_BODY)),
    ...workflowRoutes(host),
    ...taskRoutes(host),
    ...assistRoutes(host),
  }
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    throw new ErrandError('invalid-input', 'The path has a "%" that is not an escape.')
  }
}

/** @param path What follows the prefix. */
export function route(
  host: Host,
  plugin: string,
  request: IncomingMessage,
  path: string,
  query: URLSearchParams,
) {
  const asked = `${request.method} ${path.replace(/\/$/u, '')}`
  const body: Call['body'] = (maxBytes = MAX_BODY) => readJsonBody(request, maxBytes, 'Send less.')
  const input: Call['input'] = async (schema) => parse(schema, await body(), 'invalid-input', asked)
  for (const [pattern, handler] of Object.entries(routesOf(host, plugin))) {
    const [found, ...params] =
      new RegExp(`^${pattern.replaceAll(/:\w+/gu, '([^/]+)')}$`, 'u').exec(asked) ?? []
    if (found) return handler({ params: params.map(decode), query, body, input })
  }
  throw new ErrandError('route-not-found', `There is no route ${asked}.`)
}
