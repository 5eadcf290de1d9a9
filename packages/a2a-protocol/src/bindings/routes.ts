import { isObject } from '@dsh-errand/plugin-kit'
import { A2AError, invalidParams } from '../model/error.ts'
import {
  OPERATION_NAMES,
  OPERATIONS,
  type OperationName,
  type Requests,
} from '../model/operations.ts'
import { snakeCase } from '../decode/protojson.ts'

const FIELD = /\{(\w+)\}/gu

const ROUTES = OPERATION_NAMES.map((operation) => {
  const { methods, path } = OPERATIONS[operation]
  const source = path.replace(FIELD, '(?<$1>[^/]+)')
  return { operation, methods, path, pattern: new RegExp(`^${source}/?$`, 'u') }
})

/** An HTTP+JSON route, with the fields that its path gave, still escaped. */
export interface Route {
  operation: OperationName
  fields: Record<string, string>
}

/**
 * Finds the operation for a path under an interface's URL, such as `/tasks/7:cancel`. Throws
 * `method-not-found`, or `method-not-allowed` with the `Allow` header's value in `metadata.allow`.
 */
export function matchRoute(method: string, path: string): Route {
  const first = ROUTES.find(({ pattern }) => pattern.test(path))
  if (!first) throw new A2AError('method-not-found', 'No A2A operation has this path.')
  const routes = ROUTES.filter((route) => route.path === first.path)
  const route = routes.find(({ methods }) => methods.includes(method))
  if (route) return { operation: route.operation, fields: { ...route.pattern.exec(path)?.groups } }
  const allow = routes.flatMap(({ methods }) => methods).join(', ')
  throw new A2AError('method-not-allowed', `This path takes ${allow}.`, { metadata: { allow } })
}

/** A query has only text, so the two fields that ProtoJSON would not take as text are converted. */
function fromText(name: string, text: string): unknown {
  if (snakeCase(name) === 'include_artifacts' && /^(?:true|false)$/u.test(text))
    return text === 'true'
  return name === 'status' && /^\d$/u.test(text) ? Number(text) : text
}

function fromQuery(query: URLSearchParams): Record<string, unknown> {
  const params = new Map<string, unknown>()
  for (const [name, text] of query) {
    // A repeated parameter becomes a list, which the decoder refuses by name.
    if (text !== '') params.set(name, params.has(name) ? [text] : fromText(name, text))
  }
  return Object.fromEntries(params)
}

function unescapeField(field: string, escaped: string): string {
  try {
    return decodeURIComponent(escaped)
  } catch {
    throw invalidParams({ field, description: 'expected valid percent-encoding in the path' })
  }
}

/** Joins a route's path, query and parsed body (if any) into the params for `decodeRequest`. */
export function routeParams(route: Route, query: URLSearchParams, body?: unknown): unknown {
  if (body !== undefined && body !== null && !isObject(body)) return body
  const hasBody = OPERATIONS[route.operation].methods[0] === 'POST'
  const params = hasBody ? { ...body } : fromQuery(query)
  for (const [field, escaped] of Object.entries(route.fields)) {
    const fromPath = unescapeField(field, escaped)
    const repeated = params[field] ?? params[snakeCase(field)] ?? ''
    if (repeated !== '' && repeated !== fromPath) {
      throw invalidParams({ field, description: 'differs from the one in the path' })
    }
    params[snakeCase(field)] = undefined
    params[field] = fromPath
  }
  return params
}

/** `path` goes after the interface's URL, and includes the tenant and the query. */
export interface HttpRequest {
  method: string
  path: string
  body?: Record<string, unknown>
}

/** The HTTP+JSON form of a request. */
export function toHttpRequest<Name extends OperationName>(
  operation: Name,
  request: Requests[Name],
): HttpRequest {
  const { methods, path: template } = OPERATIONS[operation]
  const rest = new Map(Object.entries(request).filter(([, given]) => given !== undefined))
  const path = `${request.tenant ? '/{tenant}' : ''}${template}`.replace(FIELD, (_, field) => {
    const segment = String(rest.get(field))
    // A URL parser resolves these, even when escaped, and the request would go elsewhere.
    if (/^\.{0,2}$/u.test(segment)) {
      throw invalidParams({ field, description: `"${segment}" cannot be sent in a URL's path` })
    }
    rest.delete(field)
    return encodeURIComponent(segment)
  })
  const [method] = methods
  if (method === 'POST') return { method, path, body: Object.fromEntries(rest) }
  const query = new URLSearchParams()
  for (const [name, given] of rest) query.set(name, String(given))
  return { method, path: query.size > 0 ? `${path}?${query.toString()}` : path }
}
