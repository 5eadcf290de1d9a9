/** Errand calls agents that are served by the official SDKs for Python and Go, and by Google's ADK. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { drive, until } from '../../packages/a2a-client/tests/driver.ts'
import { installAdk, SDKS, serve } from './peers.ts'

const ADK = { sdk: 'ADK', bindings: ['JSONRPC'], install: installAdk }

describe.for([...SDKS, ADK].filter(({ install }) => install))(
  '$sdk',
  ({ sdk, install, bindings }) => {
    let host, on, server
    const nameOf = (binding) => (binding === 'JSONRPC' ? 'rpc' : 'rest')

    beforeAll(async () => {
      server = await serve(install())
      const remotes = bindings.map((binding) => [nameOf(binding), { url: server.url, binding }])
      host = await startHost({
        packages: ['task-store', 'tasks', 'a2a-client'],
        config: { 'errand-a2a-client': { remotes: Object.fromEntries(remotes) } },
      })
      on = drive(host)
      return () => Promise.all([server.stop(), host.stop()])
    })

    async function stateAtRemote(id) {
      const isLegacy = sdk === 'Python 0.3'
      const response = await fetch(`${server.url}/${isLegacy || sdk === 'ADK' ? '' : 'rpc'}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'a2a-version': isLegacy ? '0.3' : '1.0' },
        body: JSON.stringify({
          jsonrpc: '2.0',
          id: 1,
          method: isLegacy ? 'tasks/get' : 'GetTask',
          params: { id },
        }),
      })
      return (await response.json()).result.status.state
    }

    describe.for(bindings)('over %s', (binding) => {
      const start = (message, more = {}, request = {}) =>
        on.start({ remote: nameOf(binding), message, ...more }, request)

      /** Resolves once the remote has begun, and its first chunk has come. */
      async function hold() {
        const dir = scratchDir()
        const id = await start(`hold ${dir}`)
        const hasText = async () =>
          (await on.tasks('events', id)).some(({ event }) => event.type === 'text')
        // On its defaults, ADK keeps a reply back until it is whole.
        const hasId = async () => (await on.tasks('get', id)).refs.remoteTask
        await until(
          async () => existsSync(join(dir, 'log')) && (await (sdk === 'ADK' ? hasId : hasText)()),
        )
        return { id, dir }
      }

      // ADK asks through its tools, which adk-python.once.long.test.ts covers.
      test.runIf(sdk !== 'ADK')('its question is asked, and gets its answer', async () => {
        const id = await start('ask')
        const question = await on.question(id)
        expect(question.text).toBe('Which one?')
        await on.tasks('answer', question.id, { text: '蓝色' })
        expect((await on.tasks('settled', id)).output).toBe('Got 蓝色')
      })

      test('it gets a file and gives one', async () => {
        const cwd = scratchDir()
        writeFileSync(join(cwd, 'in.bin'), Buffer.from([0, 255, 13, 10, 128]))
        const id = await start('reverse', { files: ['in.bin'], full: true }, { cwd })
        const { output, error } = await on.tasks('settled', id)
        expect(error).toBeNull()
        expect(output.text).toBe('Got reverse')
        expect([...readFileSync(output.files[0].path)]).toEqual([128, 10, 13, 255, 0])
      })

      test('its task is cancelled with the step', async () => {
        const { id } = await hold()
        await on.tasks('cancel', id)
        const { state, refs } = await on.tasks('settled', id)
        expect(state).toBe('canceled')
        expect(await stateAtRemote(refs.remoteTask)).toMatch(/canceled$/iu)
      })

      test('its stream is taken up after a SIGKILL, and the work is done once', async () => {
        const { id, dir } = await hold()
        await host.kill()
        await host.restart()
        await until(async () =>
          (await on.tasks('events', id)).some(({ event }) => event.type === 'recovered'),
        )
        writeFileSync(join(dir, 'go'), '')
        expect(await on.tasks('settled', id)).toMatchObject({
          state: 'completed',
          output: 'Got hold',
        })
        expect(readFileSync(join(dir, 'log'), 'utf8')).toBe('started\n')
      })
    })
  },
)
