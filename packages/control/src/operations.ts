import { z } from 'zod'
import { defineOperation } from './operation.ts'
import type { Control } from './service.ts'

export function listOperations(control: Control) {
  return defineOperation({
    name: 'operations.list',
    description: 'Lists the operations, which shows what plugins are mounted.',
    input: z.strictObject({}),
    output: z.object({
      operations: z.array(z.object({ name: z.string(), description: z.string() })),
    }),
    handler: () => ({
      operations: control.operations().map(({ name, description }) => ({ name, description })),
    }),
  })
}
