/** The real listener, core and store in this process, with the plugin on real Cordis. */
import { Context } from '@deepseek-ai/cordis'
import * as listener from '@dsh-errand/listener'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished } from 'vitest'
import { world } from '../../tasks/tests/world.ts'
import * as plugin from '../src/index.ts'

export const PUBLIC_URL = 'https://errand.test/team'

export async function linkWorld({
  config = { listen: { port: 0 }, publicUrl: PUBLIC_URL },
  ...options
} = {}) {
  const core = await world(options)
  const ctx = new Context()
  ctx.provide('errandStore', core.store)
  ctx.provide('errandTasks', core.tasks)
  const fibers = [ctx.plugin(listener, config), ctx.plugin(plugin)]
  const unload = () => Promise.all(fibers.map((fiber) => fiber.dispose()))
  onTestFinished(unload)
  await expect.poll(() => ctx.get('errandAnswerLinks')).toBeDefined()
  const origin = await ctx.errandListener.address()

  /** Asks, and gives a link as it reaches this listener through the proxy. */
  async function ask(human = {}, { cwd = scratchDir(), title = 'Fix the parser', ...link } = {}) {
    const action = { human: { question: 'Ship it?', choices: ['ship', 'rework'], ...human } }
    const { task } = await core.tasks.start({ action, cwd, title })
    const question = await core.question(task.id)
    const made = await ctx.errandAnswerLinks.create(question.id, link)
    const output = async () => (await core.tasks.settled(task.id)).output
    const isOpen = async () => (await core.tasks.questions({ id: question.id })).length > 0
    return { task, question, made, url: made?.url.replace(PUBLIC_URL, origin), output, isOpen }
  }
  return { ...core, ctx, origin, ask, unload, fiber: fibers[1] }
}
