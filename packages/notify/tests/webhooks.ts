import { text } from 'node:stream/consumers'
import { serve } from '../../a2a-client/tests/serve.ts'

const SUCCESS = {
  slack: 'ok',
  feishu: '{"code":0,"data":{},"msg":"success"}',
  dingtalk: '{"errcode":0,"errmsg":"ok"}',
}

/**
 * A server with a webhook at `/<name>/<secret path>` for any name. Each takes what it gets, unless
 * its `answer(request)` gives `[status, text, headers]`, or `'never'`.
 */
export async function startWebhooks() {
  const hooks = new Map()
  async function handle(incoming, response) {
    const url = new URL(incoming.url, 'http://webhook')
    const name = url.pathname.split('/')[1]
    const raw = await text(incoming)
    const request = { url, headers: incoming.headers, raw, body: JSON.parse(raw), at: Date.now() }
    const { requests, taken, answer } = hook(name)
    requests.push(request)
    const unusual = await answer?.(request)
    if (unusual === 'never') return
    if (!unusual) taken.push(request.body)
    const [status, reply, headers] = unusual ?? [200, SUCCESS[name]]
    response.writeHead(status, headers).end(reply)
  }
  const server = await serve((incoming, response) => {
    handle(incoming, response).catch((error) => response.destroy(error))
  })
  function hook(name) {
    const url = `${server.url}/${name}/path-of-sesame?access_token=token-of-sesame`
    if (!hooks.has(name)) hooks.set(name, { url, requests: [], taken: [], answer: undefined })
    return hooks.get(name)
  }
  return hook
}
