import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import type { Host } from './host.ts'
import * as shapes from './shapes.ts'

export function operations(host: Host): Operation[] {
  return [
    defineOperation({
      name: 'workflows.convert',
      description:
        "Turns another tool's file or folder into workflows and schedules, and saves nothing.",
      input: shapes.convertRequest,
      output: shapes.conversion,
      handler: async (request) => (await import('./import/convert.ts')).convert(host, request),
    }),
    defineOperation({
      name: 'workflows.import',
      description: 'Converts as workflows.convert does, and saves the result.',
      input: shapes.importRequest,
      output: shapes.imported,
      handler: async (request) => (await import('./import/save.ts')).importAll(host, request),
    }),
    defineOperation({
      name: 'workflows.export',
      description:
        'Gives a workflow as a .workflow.json file, or the steps that do not fit that format.',
      input: shapes.exportRequest,
      output: shapes.exported,
      handler: async (request) => (await import('./export/request.ts')).exportOne(host, request),
    }),
  ]
}
