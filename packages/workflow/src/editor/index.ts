/** The server's half of the workflow editor: saving files, the pickers' lists and the assistant. */
import type { Context } from '@deepseek-ai/cordis'
import { using } from '@dsh-errand/plugin-kit/plugin'
import type { WorkflowLoader } from '../library/loader.ts'
import { register } from '../operations/index.ts'
import { ASSISTANT, assistOperation, equipAssistant } from './assistant.ts'
import { choicesOperation } from './choices.ts'
import { EditableFiles } from './editable-files.ts'
import { fileOperations } from './operations.ts'

export function addEditor(outer: Context, plugin: string, loader: WorkflowLoader): void {
  using(outer, plugin, ['errandControl'], (ctx) => {
    const files = new EditableFiles(loader, () => ctx.emit('errand/workflows-changed'))
    register(ctx, [...fileOperations(files), choicesOperation(ctx, loader)])
  })
  using(outer, plugin, ['errandControl', 'errandAgents'], (ctx) => {
    const tasks = ctx.errandTasks
    ctx.effect(() => ctx.errandAgents.registerSpecialist(ASSISTANT, equipAssistant(tasks, loader)))
    register(ctx, [assistOperation(ctx, loader)])
  })
}
