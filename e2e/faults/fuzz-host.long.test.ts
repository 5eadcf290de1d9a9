import { expect, onTestFinished, test } from 'vitest'
import { dice } from '../../packages/workflow-graph/tests/random.ts'
import { campaignSize } from '../size.ts'
import { CANARY } from './fuzz/mutate.ts'
import { TARGETS } from './fuzz/targets.ts'
import { resultOf, SEED, startSite } from './site.ts'

const RUNS = campaignSize({ quick: 0, full: 300 })
const MEMORY = '--max-old-space-size=256'

test('a host refuses what it cannot use, never as its own failure, and serves on', async () => {
  const site = await startSite({
    workflows: { echo: { steps: { echo: {} }, output: 'Got ${{ brief }}' } },
    // With no webhooks, no damaged URL is ever called.
    server: { endpoints: { main: { defaultSkill: 'echo', push: false } } },
    env: { NODE_OPTIONS: MEMORY },
  })
  const { host, peer, cwd } = site
  onTestFinished(() => host.stop())
  await host.evaluate(async (ctx, dir) => {
    globalThis.person = await ctx.agents.create({ sessionId: 'person', meta: { cwd: dir } })
  }, cwd)
  const roll = dice(SEED)
  const draw = (name) => TARGETS[name].draw(roll)

  for (let count = 0; count < RUNS; count += 1) {
    const body = draw('A2A requests').replaceAll('"m"', `"m${count}"`)
    const version = body.includes('"method":"message/') ? '0.3' : '1.0'
    const headers = { ...peer.headers, 'a2a-version': version }
    const reply = await (await fetch(peer.url, { method: 'POST', headers, body })).text()
    expect(reply, body.slice(0, 1000)).not.toContain('-32603')

    for (const [name, source] of [
      ['workflows.dry-run', draw('workflows in JSON')],
      ['workflows.export', draw('workflows in YAML')],
      ['workflows.convert', draw('imports')],
    ]) {
      await site.operate(name, { source, cwd }).catch((error) => {
        expect(error.name, `${name}: ${error.stack}`).toBe('ErrandError')
      })
    }

    const line = `/cron ${draw('command lines')}`
    const typed = await host.evaluate(async (ctx, text) => {
      const { signal } = new AbortController()
      return ctx.commands.execute(globalThis.person.agent, text, [], signal)
    }, line)
    expect(typed.result.text, line.slice(0, 1000)).not.toMatch(
      /Cannot read|is not a function|stack/u,
    )
  }

  expect(resultOf(await peer.send('this'))).toBe('Got this')
  expect(await host.evaluate((_, key) => key in {} || key in [], CANARY)).toBe(false)
  expect(host.output).not.toContain('failed')
})
