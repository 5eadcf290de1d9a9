/** Starts tasks on the executors of `fixtures/executors.ts`. */
export const fixture = (name) => new URL(`fixtures/${name}.ts`, import.meta.url)
export const ask = (question) => ({ human: { question, choices: ['ship', 'rework'] } })
export const stages = (...all) => ({ stages: { stages: all } })

export function tasksOf(host) {
  const begin = async (ctx, request) => (await ctx.errandTasks.start(request)).task.id
  const start = (action, request = {}) => host.evaluate(begin, { action, ...request })
  const stateOf = (id) =>
    host.evaluate(async (ctx, one) => (await ctx.errandTasks.get(one))?.state, id)

  async function startAsking(action, request) {
    const id = await start(action, request)
    await host.evaluate(
      (ctx, one) => ctx.errandControl.call('tasks.wait', { id: one, timeout: '2m' }),
      id,
    )
    return id
  }
  return { start, startAsking, stateOf }
}
