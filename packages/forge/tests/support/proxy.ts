import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

/** Stands before a forge's API, to lose a reply or give another. */
export async function startProxy(target) {
  const rules = []
  async function forward(request, response) {
    const line = `${request.method} ${request.url}`
    const at = rules.findIndex(({ pattern }) => pattern.test(line))
    const [rule] = at === -1 ? [] : rules.splice(at, 1)
    const body = await buffer(request)
    if (rule?.reply) return rule.resolve(response.writeHead(...rule.reply).end())
    const { authorization, 'content-type': type = 'text/plain' } = request.headers
    const reply = await fetch(target + request.url, {
      method: request.method,
      headers: { authorization, 'content-type': type },
      ...(body.length > 0 && { body }),
    })
    const text = await reply.text()
    if (rule) return rule.resolve(() => response.destroy())
    const kept = [...reply.headers].filter(([name]) => /^(?:link|x-total-count)$/u.test(name))
    return response.writeHead(reply.status, Object.fromEntries(kept)).end(text)
  }
  const server = createServer((request, response) => {
    forward(request, response).catch(() => response.destroy())
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const next = (pattern, reply) => new Promise((resolve) => rules.push({ pattern, reply, resolve }))
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    /** The next such request is carried out, and gets no reply. Gives a function that hangs up. */
    hold: (pattern) => next(pattern, undefined),
    /** The next such request goes no further. */
    refuse: (pattern, status, headers = {}) => next(pattern, [status, headers]),
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
