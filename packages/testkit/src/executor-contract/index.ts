import { isFinished } from '@dsh-errand/plugin-kit'
import type { StartRequest } from '@dsh-errand/tasks'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import type { Host } from '../child-process/host.ts'
import * as inside from './inside.ts'
import type { ExecutorUnderTest } from './subject.ts'

export type { ExecutorUnderTest, Work } from './subject.ts'

const POLLING = { timeout: 60_000, interval: 25 }

/**
 * Declares the vitest tests that every executor passes, on real DSH with the real core.
 *
 * @example
 * executorContract({
 *   kind: 'shout',
 *   row: 'shout',
 *   host: () => startHost({ packages: ['task-store', 'tasks', myPackageFolder] }),
 *   work: () => ({ settings: { text: 'hi' }, output: 'HI' }),
 *   instant: true,
 * })
 */
export function executorContract(subject: ExecutorUnderTest): void {
  const { kind, row } = subject
  let host: Host
  const get = (id: string) => host.evaluate((ctx, task) => ctx.errandTasks.get(task), id)

  async function begin({ endless = false } = {}) {
    const work = await subject.work(host, { endless })
    const request = { action: { [kind]: work.settings }, cwd: work.cwd, brief: work.brief }
    await host.evaluate(inside.watchTurns, kind)
    const id = await host.evaluate(inside.start, request as StartRequest)
    await expect.poll(() => get(id), POLLING).not.toMatchObject({ state: 'queued' })
    await work.begun?.(id)
    return { id, work }
  }

  async function finish({ id, work }: Awaited<ReturnType<typeof begin>>) {
    await work.finish?.(id)
    const hasEnded = async () => {
      const task = await host.evaluate(inside.rerunIfAsked, id)
      return task !== undefined && isFinished(task)
    }
    await expect.poll(hasEnded, POLLING).toBe(true)
    const { state, error, output = null } = (await get(id)) ?? {}
    expect({ state, error, output }).toEqual({
      state: 'completed',
      error: null,
      output: work.output,
    })
    return output
  }

  async function expectOrderlyStop(): Promise<void> {
    const message = 'A turn must return when its signal aborts, and `stopping` must not throw'
    expect(await host.evaluate(inside.turnRecord), message).toEqual({ running: 0, stopErrors: [] })
  }

  describe(`the executor contract: ${kind}`, () => {
    beforeAll(async () => {
      host = await subject.host()
    })
    afterAll(() => host?.stop())

    test('it is described well enough for a form and a check of files', async () => {
      const declared = await host.evaluate(inside.declarationOf, kind)
      expect(declared, host.output).toMatchObject({
        description: expect.stringMatching(/\S/u),
        repeatable: expect.any(Boolean),
        settings: { type: 'object' },
      })
      const known = Object.keys(declared?.settings.properties ?? {})
      const unknown = declared?.named.filter((name) => !known.includes(name))
      expect(unknown, 'literalSettings or credentialSettings that are no settings').toEqual([])
    })

    test('a misspelt setting is refused before a task exists', async () => {
      const { settings, cwd } = await subject.work(host, { endless: true })
      const action = { [kind]: Object.assign({ misspelt: true }, settings) }
      await expect(host.evaluate(inside.start, { action, cwd })).rejects.toMatchObject({
        code: 'invalid-settings',
      })
    })

    test("a task completes, and its output and the sample fit the output's schema", async () => {
      const begun = await begin()
      const given = { kind, settings: begun.work.settings, output: await finish(begun) }
      expect(await host.evaluate(inside.misfits, given)).toEqual({ output: [], sample: [] })
    })

    test('unloading its row takes the kind away, and loading it brings it back', async () => {
      await host.update({ disabled: [row] })
      const kinds = await host.evaluate((ctx) => {
        return (
          ctx
            .get('errandTasks')
            ?.executors()
            .map((executor) => executor.kind) ?? []
        )
      })
      await host.update({ disabled: [] })
      expect(kinds).not.toContain(kind)
      await finish(await begin())
    })

    if (subject.instant) return

    test('a cancelled task stops its work', async () => {
      const { id, work } = await begin({ endless: true })
      const ended = await host.evaluate(async ({ errandTasks }, task) => {
        await errandTasks.cancel(task)
        return errandTasks.settled(task)
      }, id)
      expect(ended.state).toBe('canceled')
      await expectOrderlyStop()
      await work.stopped?.(id)
    })

    test('a task finishes though its row is reloaded', async () => {
      const begun = await begin()
      await host.update({ disabled: [row] })
      await expectOrderlyStop().finally(() => host.update({ disabled: [] }))
      await finish(begun)
    })

    test('a task finishes though DSH is killed', async () => {
      const begun = await begin()
      await host.kill()
      await host.restart()
      await finish(begun)
    })
  })
}
