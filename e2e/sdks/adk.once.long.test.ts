/** Google's Agent Development Kit as a caller. It is large, so it is installed for this test alone. */
import { execFile } from 'node:child_process'
import { copyFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { projectWith } from '../support/npm-package.ts'

const run = promisify(execFile)
const project = scratchDir()
const token = 'token-of-adk'
let model
let host

beforeAll(async () => {
  const modules = join(projectWith('@google/adk@2.0.0'), 'node_modules')
  symlinkSync(modules, join(project, 'node_modules'), 'junction')
  copyFileSync(new URL('fixtures/adk-caller.mjs', import.meta.url), join(project, 'caller.mjs'))
  model = await startModel()
  host = await startHost({
    model,
    packages: ['task-store', 'tasks', 'executor-agent', 'a2a-server'],
    env: { ADK_TOKEN: token },
    config: {
      'errand-a2a-server': {
        listen: { port: 0 },
        peers: { adk: { tokenEnv: 'ADK_TOKEN' } },
        endpoints: { main: { peers: ['adk'] } },
      },
    },
  })
})
afterAll(() => model?.close())

/** What ADK would show its user in each turn of one session. */
async function converse(url, ...turns) {
  // None of this process's variables, so no exporter or cloud credential is configured.
  const env = { A2A_TOKEN: token, OTEL_SDK_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' }
  const { stdout } = await run(process.execPath, ['caller.mjs', url, ...turns], {
    cwd: project,
    env,
  })
  return JSON.parse(stdout.trim().split('\n').at(-1)).map((events) => {
    expect(events.flatMap((event) => event.errorMessage ?? [])).toEqual([])
    return events
      .filter((event) => !event.partial)
      .flatMap((event) => event.content?.parts ?? [])
      .flatMap((part) => (part.thought ? [] : (part.text ?? [])))
      .join('')
  })
}

// ADK resolves the card's path as a relative URL, so an endpoint's own URL needs its last slash.
it.each(['', '/a2a/main/'])(
  "ADK's remote agent finds the card from the path '%s', and answers a question",
  async (path) => {
    const origin = await host.evaluate((ctx) => ctx.a2aServer.address())
    const count = () =>
      host.evaluate(async (ctx) => (await ctx.errandTasks.list({ limit: 1 })).total)
    const before = await count()
    const args = { questions: [{ id: 'q', question: 'Which branch?' }] }
    const opening = script(
      { tools: [{ name: 'ask_user_question', args }] },
      { text: ['Dep', 'loyed.'] },
    )

    const [asked, answered] = await converse(origin + path, opening, 'release-7')
    expect(asked).toContain('Which branch?')
    expect(answered).toBe('Deployed.')
    expect(JSON.stringify(model.requests.at(-1).messages.at(-1))).toContain('release-7')
    expect(await count()).toBe(before + 1)
  },
)
