/** KNJ's routes, less `/diag`. */
import type { IncomingMessage } from 'node:http'
import { readJsonBody } from '@dsh-errand/control/json-body'
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import type { Services } from '../services.ts'
import { assistRoutes } from './assist.ts'
import type { DevTaskRequest, RouteHandlers } from './route.ts'
import { taskRoutes } from './tasks.ts'
import { MAX_UPLOAD_BODY, uploadFrom } from '../tasks/uploads.ts'
import { workflowRoutes } from './workflows.ts'

const MAX_BODY = 10_000_000

function routesOf(services: Services, plugin: string): RouteHandlers {
  return {
    'GET /health': () => ({ ok: true, plugin, dataRoot: services.tasks.dataRoot }),
    async 'GET /models'() {
      const models = ((await services.agents()?.models()) ?? []).map(({ id, name }) => {
        const [provider, ...model] = id.split('/')
        return { provider, model: model.join('/'), label: name }
      })
      return { models }
    },
    'POST /uploads': async (request) => uploadFrom(services, await request.body(MAX_UPLOAD_BODY)),
    ...workflowRoutes(services),
    ...taskRoutes(services),
    ...assistRoutes(services),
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
  services: Services,
  plugin: string,
  message: IncomingMessage,
  path: string,
  query: URLSearchParams,
) {
  const asked = `${message.method} ${path.replace(/\/$/u, '')}`
  const body: DevTaskRequest['body'] = (maxBytes = MAX_BODY) =>
    readJsonBody(message, maxBytes, 'Send less.')
  const input: DevTaskRequest['input'] = async (schema) =>
    parse(schema, await body(), 'invalid-input', asked)
  for (const [pattern, handler] of Object.entries(routesOf(services, plugin))) {
    const [found, ...params] =
      new RegExp(`^${pattern.replaceAll(/:\w+/gu, '([^/]+)')}$`, 'u').exec(asked) ?? []
    if (found) return handler({ params: params.map(decode), query, body, input })
  }
  throw new ErrandError('route-not-found', `There is no route ${asked}.`)
}
