import { scratchDir } from '@dsh-errand/testkit'
import { startTaskHost } from '../../usage/tests/task-host.ts'

export const PUBLIC_URL = 'https://errand.test/team'

export async function startLinkHost({
  config = { listen: { port: 0 }, publicUrl: PUBLIC_URL },
  ...options
} = {}) {
  const host = await startTaskHost({
    packages: ['listener', 'answer-links'],
    config: { 'errand-listener': config },
    ...options,
  })
  const { ctx } = host
  const origin = await ctx.errandListener.address()

  /** Asks, and gives a link as it reaches this listener through the proxy. */
  async function ask(human = {}, { cwd = scratchDir(), title = 'Fix the parser', ...link } = {}) {
    const action = { human: { question: 'Ship it?', choices: ['ship', 'rework'], ...human } }
    const { task } = await host.tasks.start({ action, cwd, title })
    const question = await host.question(task.id)
    const made = await ctx.errandAnswerLinks.create(question.id, link)
    const output = async () => (await host.tasks.settled(task.id)).output
    const isOpen = async () => (await host.tasks.questions({ id: question.id })).length > 0
    return { task, question, made, url: made?.url.replace(PUBLIC_URL, origin), output, isOpen }
  }
  return Object.assign(host, { origin, ask })
}
