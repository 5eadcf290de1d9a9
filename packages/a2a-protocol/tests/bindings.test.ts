import { describe, expect, it } from 'vitest'
import * as a2a from '../src/index.ts'
import { wire } from './arbitraries.ts'

const code = (name) => expect.objectContaining({ code: name })

describe('an error', () => {
  it.each([
    ['task-not-found', -32001, 404, 5],
    ['task-not-cancelable', -32002, 400, 9],
    ['push-notification-not-supported', -32003, 400, 9],
    ['unsupported-operation', -32004, 400, 9],
    ['content-type-not-supported', -32005, 400, 3],
    ['invalid-agent-response', -32006, 500, 13],
    ['extended-agent-card-not-configured', -32007, 400, 9],
    ['extension-support-required', -32008, 400, 9],
    ['version-not-supported', -32009, 400, 9],
    ['invalid-params', -32602, 400, 3],
    ['internal-error', -32603, 500, 13],
    ['unavailable', -32603, 503, 14],
    ['unauthenticated', -32000, 401, 16],
    ['permission-denied', -32000, 403, 7],
    ['rate-limited', -32000, 429, 8],
    ['payload-too-large', -32000, 413, 8],
  ])('%s crosses every binding whole', (name, jsonRpc, http, grpc) => {
    const options = {
      metadata: { taskId: 't' },
      violations: [{ field: 'id', description: 'required' }],
      retryAfterMs: 1500,
      details: [{ '@type': 'type.example/Hint', hint: 'later' }],
    }
    const error = new a2a.A2AError(name, 'No.', options)
    const forms = wire([a2a.toJsonRpcError(error), a2a.toHttpError(error), a2a.toGrpcStatus(error)])
    expect([forms[0].code, forms[1].status, forms[2].code]).toEqual([jsonRpc, http, grpc])
    expect(forms[2].details).toEqual(forms[1].body.error.details)
    for (const received of [
      a2a.fromJsonRpcError(forms[0]),
      a2a.fromHttpError(forms[1].status, forms[1].body),
    ]) {
      expect(received).toMatchObject({ code: name, message: 'No.', ...options })
    }
  })

  it('has the body that the specification gives it', () => {
    expect(a2a.toHttpError(new a2a.A2AError('task-not-found', 'Gone.')).body).toEqual({
      error: {
        code: 404,
        status: 'NOT_FOUND',
        message: 'Gone.',
        details: [
          {
            '@type': 'type.googleapis.com/google.rpc.ErrorInfo',
            reason: 'TASK_NOT_FOUND',
            domain: 'a2a-protocol.org',
          },
        ],
      },
    })
  })

  it('changes the HTTP status of JSON-RPC only where HTTP clients act on it', () => {
    const status = (name) => a2a.jsonRpcHttpStatus(new a2a.A2AError(name, ''))
    expect(['task-not-found', 'unauthenticated', 'rate-limited'].map(status)).toEqual([
      200, 401, 429,
    ])
  })

  it.each([
    [500, { jsonrpc: '2.0', error: { code: -32001, message: 'x', data: 'y' } }, 'task-not-found'],
    [401, { error: 'x' }, 'unauthenticated'],
    [415, { title: 'Unsupported', detail: 'x' }, 'content-type-not-supported'],
    [418, { message: 'x' }, 'unknown'],
  ])('from a peer that sends no reason is read from HTTP %i', (status, body, name) => {
    expect(a2a.fromHttpError(status, body)).toMatchObject({ code: name, message: 'x' })
  })

  it('with no body names its status', () => {
    expect(a2a.fromHttpError(502, undefined).message).toContain('502')
  })
})

describe('the JSON-RPC envelope', () => {
  it.each([0, '', null, 'a'])('echoes the id %j', (id) => {
    const call = a2a.decodeJsonRpcRequest({ jsonrpc: '2.0', id, method: 'ListTasks' })
    expect(call).toEqual({ id, method: 'ListTasks' })
  })

  it.each([
    [[], null],
    [{ jsonrpc: '2.0', id: {}, method: 'GetTask' }, null],
    [{ jsonrpc: '1.0', id: 4, method: 'GetTask' }, 4],
    [{ jsonrpc: '2.0', id: 4 }, 4],
    [{ jsonrpc: '2.0', id: 4, method: 'GetTask', params: 't' }, 4],
  ])('refuses %j', (body, id) => {
    expect(a2a.decodeJsonRpcRequest(body)).toEqual({ id, error: code('invalid-request') })
  })

  it('does not quote a body that it cannot parse', () => {
    expect(() => a2a.parseJson('secret')).toThrow(/^The body is not valid JSON\.$/u)
  })

  it("gives a response's result and throws its error", () => {
    expect(a2a.readJsonRpcResponse({ result: null, error: null })).toBeNull()
    const failure = a2a.jsonRpcFailure(1, new a2a.A2AError('method-not-found', 'No.'))
    expect(() => a2a.readJsonRpcResponse(failure)).toThrow(code('method-not-found'))
    expect(() => a2a.readJsonRpcResponse({ id: 1 })).toThrow(code('invalid-agent-response'))
  })

  it('takes no inherited name for a method', () => {
    expect(['constructor', 'GetTask'].map(a2a.isOperation)).toEqual([false, true])
  })
})

describe('a route', () => {
  const request = (method, target, body) => {
    const url = new URL(target, 'http://agent.example')
    const route = a2a.matchRoute(method, url.pathname)
    const params = a2a.routeParams(route, url.searchParams, body)
    return [route.operation, a2a.decodeRequest(route.operation, params)]
  }

  it.each(['GET', 'POST'])('subscribes by %s', (method) => {
    expect(request(method, '/tasks/a:subscribe', null)).toEqual(['SubscribeToTask', { id: 'a' }])
  })

  it('tells a verb from an id that ends like one', () => {
    const { method, path } = a2a.toHttpRequest('GetTask', { id: 'a:cancel' })
    expect(request(method, path)).toEqual(['GetTask', { id: 'a:cancel' }])
  })

  it('says which methods a path takes', () => {
    expect(() => request('GET', '/tasks/a:cancel')).toThrow(
      expect.objectContaining({ code: 'method-not-allowed', metadata: { allow: 'POST' } }),
    )
    expect(() => request('GET', '/nothing')).toThrow(code('method-not-found'))
  })

  it.each([
    ['GET', '/tasks/%ff', undefined, 'id: '],
    ['GET', '/tasks?includeArtifacts=yes', undefined, 'includeArtifacts: '],
    ['GET', '/tasks?pageSize=1&pageSize=2', undefined, 'pageSize: '],
    ['POST', '/tasks/a/pushNotificationConfigs', { task_id: 'b', url: 'u' }, 'taskId: differs'],
    ['POST', '/tasks/a:cancel', [], 'params: '],
  ])('refuses %s %s', (method, target, body, cause) => {
    expect(() => request(method, target, body)).toThrow(cause)
  })

  it('puts the tenant first, and sends no id that a URL would resolve away', () => {
    expect(a2a.toHttpRequest('GetTask', { tenant: 'x y', id: 'a/b' }).path).toBe(
      '/x%20y/tasks/a%2Fb',
    )
    expect(() => a2a.toHttpRequest('GetTask', { id: '..' })).toThrow(code('invalid-params'))
  })
})

describe('a header', () => {
  it.each([
    [undefined, '0.3'],
    [' ', '0.3'],
    ['1.0.1', '1.0'],
    ['1', '1.0'],
    ['latest', undefined],
  ])('gives the version %j as %s', (header, version) => {
    expect(a2a.parseVersion(header)).toBe(version)
  })

  it('lists each extension once', () => {
    expect(a2a.parseExtensions(['urn:a, urn:b,', 'urn:a'])).toEqual(['urn:a', 'urn:b'])
  })
})

it.each([
  ['text/plain', { text: '', mediaType: 'Text/Plain ; charset=utf-8' }, true],
  ['text', { text: '' }, true],
  ['image/*', { raw: '', mediaType: 'image/png' }, true],
  ['*/*', { raw: '' }, true],
  ['text/plain', { data: 1 }, false],
  ['image/png', { raw: '', mediaType: 'image/jpeg' }, false],
  ['image/png', { raw: '', mediaType: 'image' }, true],
])('the mode %s takes %j: %s', (mode, part, expected) => {
  expect(a2a.acceptsMediaType([mode], a2a.mediaTypeOf(part))).toBe(expected)
})
