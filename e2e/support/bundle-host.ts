import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { freePort, scratchDir, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll } from 'vitest'
import { parse } from 'yaml'
import { quietHome } from '../../packages/sidebar/tests/support/host.ts'
import { fullBundle } from '../../scripts/workspace.ts'
import { openEndpoint } from './a2a.ts'
import { startRemote } from './remote.ts'

/** The bundle's rows. */
export const ROWS = parse(readFileSync(join(fullBundle.dir, 'cordis.patch.yml'), 'utf8'))
  .flatMap(({ insert = [] }) => insert)
  .map(({ id }) => id)

/**
 * The bundle in the web profile for the tests of one file, with every plugin given something to do:
 * an endpoint, a remote, a folder of workflows and a channel whose posts are in `posted`.
 */
export function useBundleHost({ skills, schedules }) {
  const world = { cwd: scratchDir(), workflows: scratchDir(), posted: [] }
  const channel = createServer((request, response) => {
    json(request)
      .then((body) => world.posted.push(body))
      .then(() => response.end(), console.error)
  })

  beforeAll(async () => {
    await once(channel.listen(0, '127.0.0.1'), 'listening')
    const port = await freePort()
    world.endpoint = `http://127.0.0.1:${port}/a2a/main`
    world.model = await startModel()
    world.remote = await startRemote(world.model)
    world.host = await startHost({
      profile: 'web',
      home: quietHome(),
      packages: [fullBundle.dir],
      model: world.model,
      env: { CHANNEL_URL: `http://127.0.0.1:${channel.address().port}/` },
      config: {
        'errand-listener': { listen: { port }, publicUrl: `http://127.0.0.1:${port}` },
        'errand-a2a-server': { endpoints: openEndpoint(world.cwd, skills).endpoints },
        'errand-a2a-client': world.remote.config,
        'errand-workflow': { dirs: [world.workflows] },
        'errand-scheduler': { schedules },
        'errand-notify': { channels: { team: { format: 'json', urlEnv: 'CHANNEL_URL' } } },
      },
    })
  })
  afterAll(async () => {
    await Promise.all([world.host.stop(), world.remote.host.stop()])
    await world.model.close()
    channel.close().closeAllConnections()
  })
  return world
}
