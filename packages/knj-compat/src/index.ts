/** The files, routes, command and service of the KNJ workflow plugin, translated onto Errand. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { addCommand } from '@dsh-errand/commands'
import {
  hasRow,
  isOneShot,
  needs,
  report,
  reportUnknownKeys,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { devTaskCommand } from './command/command.ts'
import { servicesOf } from './services.ts'
import { operations } from './operations.ts'
import { createService, type KnjWorkflowScheduler } from './scheduler/service.ts'
import { ORIGINAL, serve } from './routes/web.ts'

export type { KnjWorkflowScheduler } from './scheduler/service.ts'
export type { Conversion, Exported, Imported } from './schemas.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    knjWorkflowScheduler: KnjWorkflowScheduler
  }
}

export const name = 'errand-knj-compat'

export interface Config {
  httpPrefix: string
}

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  httpPrefix: Schema.string().default('/devtask').description("Where KNJ's routes are served."),
})

export function apply(root: Context, config: Config): void {
  reportUnknownKeys(root, name)
  needs(
    root,
    name,
    { errandTasks: 'tasks', errandWorkflows: 'workflow', errandControl: 'control' },
    (ctx) => {
      const services = servicesOf(ctx)
      for (const operation of operations(services))
        ctx.effect(() => services.control.register(operation))
      if (isOneShot(ctx)) return

      // Whichever of the two came second would fail on the same routes, command and service.
      if (hasRow(ctx, ORIGINAL) || ctx.get('knjWorkflowScheduler')) {
        report(
          name,
          `${ORIGINAL} is installed, so it keeps /dev-task, its routes and its service. Import and export still work. Remove it and restart DSH for Errand to take over.`,
        )
        return
      }
      ctx.provide('knjWorkflowScheduler', createService(services))
      addCommand(ctx, name, devTaskCommand(services))
      using(ctx, name, ['webServer', 'errandGuard'], (inner) =>
        serve(inner, services, config.httpPrefix),
      )
    },
  )
}
