import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { toJsonSchema } from '@dsh-errand/plugin-kit'
import type { Cluster } from '@dsh-errand/task-store'
import { z } from 'zod'
import { hostOperations } from './hosts.ts'
import { fileOperation } from './files.ts'
import { manageOperations } from './manage.ts'
import { readOperations } from './read.ts'
import { waitOperation } from './wait.ts'
import type { Tasks } from '../service.ts'

const jsonSchema = z.record(z.string(), z.unknown()).describe('A JSON Schema.')

const listExecutors = (tasks: Tasks) =>
  defineOperation({
    name: 'executors.list',
    description: 'Lists the kinds of action, with the schemas of their settings and output.',
    input: z.strictObject({}),
    output: z.object({
      executors: z.array(
        z.object({
          kind: z.string(),
          description: z.string(),
          settings: jsonSchema,
          output: jsonSchema,
          repeatable: z.boolean(),
          literalSettings: z.array(z.string()),
          credentialSettings: z.array(z.string()),
        }),
      ),
    }),
    handler: () => ({
      executors: tasks.executors().map((executor) => ({
        kind: executor.kind,
        description: executor.description,
        settings: toJsonSchema(executor.settings, 'input'),
        output: toJsonSchema(executor.output, 'output'),
        repeatable: executor.repeatable,
        literalSettings: executor.literalSettings ?? [],
        credentialSettings: executor.credentialSettings ?? [],
      })),
    }),
  })

/** `tasks.*`, `executors.*` and, in a cluster, `hosts.*`. */
export function taskOperations(tasks: Tasks, cluster?: Cluster): Operation[] {
  return [
    ...readOperations(tasks),
    fileOperation(tasks, cluster),
    waitOperation(tasks),
    ...manageOperations(tasks),
    listExecutors(tasks),
    ...(cluster ? hostOperations(cluster) : []),
  ]
}
