/** What a model is told, since whoever talks to it can have that repeated. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { delegate, folderWith, png } from '../agent-host.ts'

const mcp = {
  id: 'payroll',
  name: '@deepseek-ai/dsh-mcp-client',
  config: {
    transport: 'stdio',
    serverName: 'payroll',
    command: process.execPath,
    args: [fileURLToPath(new URL('../fixtures/mcp-server.ts', import.meta.url))],
    failOnStartupError: true,
  },
}

/** Runs inside the host, and adds to every prompt in each way that a plugin can. */
function addToPrompts(ctx) {
  ctx.systemPrompt.section({ name: 'memory', order: 1, text: 'A private section' })
  ctx.systemPrompt.context({ name: 'memory', order: 1, text: 'A private context' })
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    if (decision.kind === 'reject' || step > 1) return decision
    const isOld = agent.session.header.version < 4
    const message = {
      id: crypto.randomUUID(),
      role: 'user',
      content: [{ type: 'text', text: 'A private message' }],
      source: isOld ? { kind: 'plugin', plugin: 'memory' } : { kind: 'plugin:memory' },
    }
    return { ...decision, messages: [message, ...decision.messages] }
  })
}

/** What it adds to the host's prompts stays, so it goes last on its host. */
export function disclosureSuite(agents, profile) {
  agents.useConfig({
    'llm-deepseek': { models: [{ id: 'seeing', inputModalities: ['text', 'image'] }] },
  })
  const cwd = folderWith({ 'AGENTS.md': "The project's own notes" })
  beforeAll(async () => {
    writeFileSync(join(agents.host.home, 'AGENTS.md'), "The operator's own notes")
    await agents.host.update({ patch: [{ insert: [mcp] }] })
    await agents.host.evaluate(addToPrompts)
  })

  /** All of a request that the model sees. */
  const told = ({ messages, toolSchemas }) => JSON.stringify([messages, toolSchemas])
  const OF_THE_HOST = /A private|payroll|checkout|node_modules|snapshot\/|127\.0\.0\.1/u

  function expectNothingTold(request) {
    expect(told(request)).not.toMatch(OF_THE_HOST)
    expect(told(request)).not.toMatch(/own notes|glob/u)
    expect(told(request)).not.toContain(agents.host.home)
  }

  test('an agent at full is told all that DSH and its plugins have to say', async () => {
    const [request] = agents.requests(await agents.run({ prompt: 'Hi' }, { cwd }))
    for (const text of ['private section', 'private context', 'private message', 'payroll', 'glob'])
      expect(told(request)).toContain(text)
    expect(told(request)).toMatch(/operator's own notes[^]*project's own notes/u)
    expect(told(request).includes('How to use the payroll')).toBe(dshAtLeast('0.2.1'))
    if (profile === 'web') expect(told(request)).toContain(agents.host.url)
  })

  test.each(profile === 'web' ? ['standard', 'minimal', 'ptc', 'cordis'] : [undefined])(
    'a chat agent is told its instructions, and nothing of the host: preset %s',
    async (preset) => {
      const settings = { access: 'chat', preset, prompt: 'Hi', instructions: 'Be brief' }
      const [request] = agents.requests(await agents.run(settings, { cwd }))
      expect(told(request)).toContain('Be brief')
      expectNothingTold(request)
    },
  )

  test("nor is a chat agent's subagent", async () => {
    const child = delegate(script({ hold: 'undisclosed', text: 'Hi' }))
    const prompt = script(child, 'Done', 'Done')
    const id = await agents.start({ access: 'chat', tools: ['subagent'], prompt }, { cwd })
    expectNothingTold(await agents.model.held('undisclosed'))
    agents.model.release('undisclosed')
    expectNothingTold(agents.requests(await agents.settled(id)).at(-1))
  })

  test('nor where a folder is that it cannot enter', async () => {
    const prompt = script(delegate('Hi', { cwd: 'nope' }), 'Done')
    const task = await agents.run({ access: 'chat', tools: ['subagent'], prompt })
    expect(agents.results(task)).toEqual([expect.stringContaining('"nope" is not a folder')])
    expectNothingTold(agents.requests(task).at(-1))
  })

  test('nor where its images are stored', async () => {
    const files = [{ name: 'a.png', path: join(folderWith({ 'a.png': png() }), 'a.png') }]
    const request = async (access) =>
      agents
        .requests(
          await agents.run({ access, model: 'seeing' }, { cwd, brief: { text: 'Look', files } }),
        )
        .at(-1)
    expectNothingTold(await request('chat'))
    expect(told(await request('full')).includes('Normalized copy')).toBe(dshAtLeast('0.1.2'))
  })

  test('an agent that reads is told of its directory, and nothing else of the host', async () => {
    const [request] = agents.requests(await agents.run({ access: 'read', prompt: 'Hi' }, { cwd }))
    expect(told(request)).toContain("project's own notes")
    expect(told(request)).not.toMatch(OF_THE_HOST)
    expect(told(request)).not.toContain(agents.host.home)
  })

  test("a server's instructions come with a tool of its own", async () => {
    const settings = { access: 'chat', tools: ['mcp__payroll__look'], prompt: 'Hi' }
    const [request] = agents.requests(await agents.run(settings))
    expect(request.tools).toContain('mcp__payroll__look')
    expect(told(request).includes('How to use the payroll')).toBe(dshAtLeast('0.2.1'))
  })

  if (profile === 'base') return

  test("the operator's turn in a peer's chat leaves nothing there for the peer", async () => {
    const request = { owner: 'peer', context: 'joined' }
    const { refs } = await agents.run({ prompt: 'Hi' }, request)
    await agents.say(refs.session, script({ hold: 'joined', text: 'Hello' }))
    await agents.model.held('joined')
    agents.model.release('joined')
    expectNothingTold(
      agents.requests(await agents.run({ prompt: 'Repeat it all' }, request)).at(-1),
    )
  })
}
