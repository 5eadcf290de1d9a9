import { addAbortListener } from 'node:events'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { z } from 'zod'
import { callOperation, defineOperation, type Actor, type Operation } from './operation.ts'
import type { Control } from './service.ts'

interface Registration {
  operation: Operation
  calls: Set<AbortController>
}

const NAME = /^[a-z][\w-]*(?:\.[a-z][\w-]*)+$/u

async function run(
  { operation, calls }: Registration,
  input: unknown,
  signal?: AbortSignal,
  actor?: Actor,
) {
  signal?.throwIfAborted()
  const call = new AbortController()
  // The caller is let go even by a handler that takes no notice of its signal.
  const aborted = new Promise<never>((_, reject) => {
    addAbortListener(call.signal, () => reject(call.signal.reason))
  })
  const link = signal && addAbortListener(signal, () => call.abort(signal.reason))
  calls.add(call)
  try {
    return await Promise.race([aborted, callOperation(operation, input, call.signal, actor)])
  } finally {
    calls.delete(call)
    link?.[Symbol.dispose]()
  }
}

/** The operations by name. Each change to them is published as the topic `operations`. */
export function createControl(publish: Control['publish']): Control {
  const registered = new Map<string, Registration>()
  return {
    publish,
    register(operation) {
      const { name } = operation
      if (!NAME.test(name)) {
        throw new ErrandError('invalid-operation', `"${name}" is not of the form <feature>.<verb>.`)
      }
      if (registered.has(name)) {
        throw new ErrandError('operation-taken', `The operation ${name} is registered already.`)
      }
      const registration: Registration = { operation, calls: new Set() }
      registered.set(name, registration)
      publish('operations')
      return () => {
        if (registered.get(name) !== registration) return
        registered.delete(name)
        publish('operations')
        const message = `The plugin behind ${name} was unloaded during the call.`
        for (const call of registration.calls) {
          call.abort(new ErrandError('operation-unavailable', message, { retryable: true }))
        }
      }
    },
    operations: () =>
      [...registered.values()]
        .map(({ operation }) => operation)
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    async call(name, input, signal, actor) {
      const registration = registered.get(name)
      if (registration) return run(registration, input, signal, actor)
      throw new ErrandError(
        'operation-not-found',
        `There is no operation "${oneLine(name)}". Check that the plugin that has it is installed and enabled.`,
      )
    },
  }
}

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
