import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/listener'
import { booted } from '@dsh-errand/plugin-kit/plugin'
import { pathsOf, secretFiles } from '@dsh-errand/secrets'
import type {} from '@dsh-errand/workflow'
import { createLinks, PATH } from './links.ts'
import { MaterialStore } from './material-store.ts'
import { answerRoute } from './route.ts'
import { Tokens } from './tokens.ts'

export function mount(ctx: Context): void {
  const { errandStore: store, errandTasks: tasks, errandListener: listener } = ctx
  const tokens = new Tokens(store)
  const materials = new MaterialStore(store, {
    tasks,
    workflows: () => ctx.get('errandWorkflows'),
    secretFiles: () => pathsOf(secretFiles(ctx)),
  })
  ctx.effect(() => materials.start(booted(ctx)))
  // Being in the bundle must not open a port.
  const route = answerRoute({ store, tasks, tokens, materials })
  ctx.effect(() => listener.addRoute(PATH, route, { opens: false }))
  ctx.provide('errandAnswerLinks', createLinks({ tasks, listener, tokens, materials }))
}
