/** The server's half of the workflow editor: saving files, the pickers' lists and the assistant. */
import type { Context } from '@deepseek-ai/cordis'
import type { Operation } from '@dsh-errand/control/operation'
import { using } from '@dsh-errand/plugin-kit/plugin'
import type { Loader } from '../definitions.ts'
import { ASSISTANT, assistOperation, equipAssistant } from './assistant.ts'
import { choicesOperation } from './choices.ts'
import { fileOperations } from './operations.ts'
import { Shelf } from './shelf.ts'

function register(ctx: Context, operations: Operation[]): void {
  for (const operation of operations) ctx.effect(() => ctx.errandControl.register(operation))
}

export function addEditor(outer: Context, plugin: string, loader: Loader): void {
  using(outer, plugin, ['errandControl'], (ctx) => {
    const shelf = new Shelf(loader, () => ctx.emit('errand/workflows-changed'))
    register(ctx, [...fileOperations(shelf), choicesOperation(ctx, loader)])
  })
  using(outer, plugin, ['errandControl', 'errandAgents'], (ctx) => {
    const tasks = ctx.errandTasks
    ctx.effect(() => ctx.errandAgents.registerSpecialist(ASSISTANT, equipAssistant(tasks, loader)))
    register(ctx, [assistOperation(ctx, loader)])
  })
}
