import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import type { Services } from './services.ts'
import * as schemas from './schemas.ts'

export function operations(services: Services): Operation[] {
  return [
    defineOperation({
      name: 'workflows.convert',
      description:
        "Turns another tool's file or folder into workflows and schedules, and saves nothing.",
      input: schemas.convertRequest,
      output: schemas.conversion,
      handler: async (request) => (await import('./import/convert.ts')).convert(services, request),
    }),
    defineOperation({
      name: 'workflows.import',
      description: 'Converts as workflows.convert does, and saves the result.',
      input: schemas.importRequest,
      output: schemas.imported,
      handler: async (request) => (await import('./import/save.ts')).importAll(services, request),
    }),
    defineOperation({
      name: 'workflows.export',
      description:
        'Gives a workflow as a .workflow.json file, or the steps that do not fit that format.',
      input: schemas.exportRequest,
      output: schemas.exported,
      handler: async (request) =>
        (await import('./export/request.ts')).exportOne(services, request),
    }),
  ]
}
