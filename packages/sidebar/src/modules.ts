import { readFile } from 'node:fs/promises'
import type { WebServer } from '@dsh-errand/plugin-kit/plugin'
import { MODULES_PATH } from './paths.ts'

const MODULE = new RegExp(`^${MODULES_PATH}/(\\w[\\w.-]*\\.js)$`, 'u')

/** Serves the built modules in `folder`. They hold no data, so they need no guard. */
export function serveModules(web: WebServer, folder: URL): () => void {
  return web.register({
    kind: 'prefix',
    path: MODULES_PATH,
    async handler(request, response) {
      const file = MODULE.exec(request.url ?? '')?.[1]
      const code = file && (await readFile(new URL(file, folder)).catch(() => undefined))
      if (!code) {
        response.writeHead(404).end()
        return
      }
      response.writeHead(200, {
        'content-type': 'text/javascript; charset=utf-8',
        // A file's name has the hash of its content.
        'cache-control': 'public, max-age=31536000, immutable',
      })
      response.end(code)
    },
  })
}
