/** What the imitations share: one repository's state, a router, and paging two to a page. */
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const TOKEN = 'the-token-of-the-imitation'
export const COMMIT = 'a'.repeat(40)
export const TIME = '2027-01-01T00:00:00Z'

/** Line 2 of the new file is added, and line 21 is line 20 of the old. */
export const PATCH = '@@ -1,2 +1,3 @@\n one\n+two\n three\n@@ -20,2 +21,1 @@\n twenty\n-gone\n'

export const newPull = (more = {}) => ({
  number: 1,
  title: 'Theirs',
  body: '',
  author: 'teammate',
  state: 'open',
  draft: false,
  branch: 'topic',
  base: 'main',
  commit: COMMIT,
  ...more,
})

function newState() {
  const comments = []
  return {
    pulls: [newPull()],
    labels: [],
    comments,
    checks: [],
    approvals: 0,
    /** `on` is `issue` or `change`. A comment with a `path` is on a line. */
    add(fields) {
      comments.push({ id: comments.length + 1, author: 'errand', on: 'change', ...fields })
      return comments.at(-1)
    },
  }
}

/** A reply with another status or with headers. Anything else that a route gives is a 200. */
export class Reply {
  status
  body
  headers
  constructor(status, body = null, headers = {}) {
    Object.assign(this, { status, body, headers })
  }
}

/**
 * `routes(state)` maps `METHOD /path/{name}`, as the vendor's description spells it, to a function.
 * `pageHeaders` says that a list goes on.
 */
export async function startImitation({ prefix, routes, pageHeaders }) {
  const state = newState()
  const [exchanges, overrides] = [[], []]
  const table = Object.entries(routes(state)).map(([route, handler]) => {
    const pattern = route.replace(' ', ` ${prefix}`).replaceAll(/\{(\w+)\}/gu, '(?<$1>[^/]+)')
    return {
      route,
      handler,
      pattern: new RegExp(`^${pattern.replace(/\/[^/]+\/\.\./u, '')}$`, 'u'),
    }
  })
  async function answer(request) {
    const url = new URL(request.url, origin)
    const line = `${request.method} ${url.pathname}`
    const sent = await text(request)
    const body = sent ? JSON.parse(sent) : undefined
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return new Reply(401)
    const at = overrides.findIndex(([pattern]) => pattern.test(line))
    if (at !== -1) return overrides.splice(at, 1)[0][1]
    const found = table.find(({ pattern }) => pattern.test(line))
    if (!found) return new Reply(404, { message: `The imitation has no ${line}` })
    const query = Object.fromEntries(url.searchParams)
    const page = (items, wrap = (some) => some) => {
      const [number, count] = [Number(query.page ?? 1), Math.ceil(items.length / 2)]
      const some = items.slice(number * 2 - 2, number * 2)
      return new Reply(200, wrap(some), pageHeaders(new URL(url), number, count))
    }
    const given = found.handler({ ...found.pattern.exec(line).groups, query, body, page })
    const reply = given instanceof Reply ? given : new Reply(200, given)
    exchanges.push({ route: found.route, query, body, reply })
    return reply
  }
  const server = createServer((request, response) => {
    answer(request).then(
      ({ status, headers, body }) =>
        response
          .writeHead(status, headers)
          .end(typeof body === 'object' && body ? JSON.stringify(body) : body),
      (error) => response.writeHead(400).end(error.stack),
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${Object(server.address()).port}`
  onTestFinished(() => void server.close())
  /** The next such request gets this reply, and is not carried out. */
  const override = (pattern, ...reply) => overrides.push([pattern, new Reply(...reply)])
  /** The next such request gets no reply. */
  const hang = (pattern) => overrides.push([pattern, new Promise(() => {})])
  return { url: origin, state, exchanges, override, hang }
}

export function linkHeader(url, page, count) {
  url.searchParams.set('page', String(page + 1))
  return page < count ? { link: `<${url.href}>; rel="next"` } : {}
}
