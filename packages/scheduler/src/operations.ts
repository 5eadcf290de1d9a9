import { defineOperation, withChanges, type Operation } from '@dsh-errand/control/operation'
import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { timing } from './definition.ts'
import { historyEntry, scheduleView, type Schedules } from './service.ts'
import { previewView } from './time/preview.ts'

const id = z.string().min(1)
const limit = z.int().min(1).max(1000).optional()
const secret = z
  .string()
  .trim()
  .min(1)
  .optional()
  .describe("A webhook's secret, to keep in DSH's credentials.")

/** Checked by the service, so that what is saved is what was written, with no defaults filled in. */
const definition = z
  .record(z.string(), z.json())
  .describe('The keys of a schedule, and one action.')

export function scheduleOperations(schedules: Schedules): Operation[] {
  const byId = z.strictObject({ id })
  const one = z.object({ schedule: scheduleView })
  return [
    defineOperation({
      name: 'schedules.list',
      description: 'Lists schedules by id, each with its next slot and recent outcomes.',
      input: z.strictObject({ search: z.string().optional(), after: z.string().optional(), limit }),
      output: z.object({
        schedules: z.array(scheduleView),
        total: z.int(),
        warning: z.string().optional(),
      }),
      handler: (query) => schedules.list(query),
    }),
    defineOperation({
      name: 'schedules.get',
      description: 'Gives one schedule.',
      input: byId,
      output: one,
      handler: async (input) => ({ schedule: await schedules.get(input.id) }),
    }),
    defineOperation({
      name: 'schedules.create',
      description: 'Checks and saves a new schedule.',
      input: z.strictObject({ id, definition, paused: z.boolean().optional(), secret }),
      output: one,
      handler: async (input) => ({
        schedule: await schedules.create(input.id, input.definition, input),
      }),
    }),
    defineOperation({
      name: 'schedules.update',
      description: "Replaces a schedule's definition or some of its keys, and keeps its history.",
      input: z.strictObject({
        id,
        definition: definition.optional(),
        changes: definition.optional().describe('The keys to replace. Null removes one.'),
        version: z.string().optional().describe('The edit is refused if this is outdated.'),
        secret,
      }),
      output: one,
      async handler(input) {
        const base = input.definition
          ? { definition: input.definition, version: undefined }
          : await schedules.get(input.id)
        const edited = input.changes
          ? withChanges<Json>(Object(base.definition), input.changes)
          : Object(base.definition)
        const options = { version: input.version ?? base.version, secret: input.secret }
        return { schedule: await schedules.update(input.id, edited, options) }
      },
    }),
    defineOperation({
      name: 'schedules.delete',
      description: 'Deletes a schedule and its history. Its tasks stay.',
      input: byId,
      output: z.object({}),
      handler: (input) => schedules.delete(input.id).then(() => ({})),
    }),
    ...(['pause', 'resume'] as const).map((verb) =>
      defineOperation({
        name: `schedules.${verb}`,
        description:
          verb === 'pause' ? 'Skips its slots from now on.' : 'Lets a paused schedule fire again.',
        input: byId,
        output: one,
        handler: async (input) => ({
          schedule: await schedules.setPaused(input.id, verb === 'pause'),
        }),
      }),
    ),
    defineOperation({
      name: 'schedules.run',
      description: 'Fires a schedule now. Its overlap rule applies.',
      input: byId,
      output: z.object({ entry: historyEntry }),
      handler: async (input) => ({ entry: await schedules.run(input.id) }),
    }),
    defineOperation({
      name: 'schedules.history',
      description:
        "Lists a schedule's slots, newest first, with how each ended or why it was skipped.",
      input: z.strictObject({
        id,
        before: z.int().min(1).optional(),
        limit,
        bySlot: z
          .boolean()
          .optional()
          .describe('Orders them by their times, and not as they were written.'),
      }),
      output: z.object({ entries: z.array(historyEntry) }),
      handler: async (input) => ({ entries: await schedules.history(input.id, input) }),
    }),
    defineOperation({
      name: 'schedules.preview',
      description: 'Gives the next times of a timing, and the timing in English and Chinese.',
      input: z.strictObject({
        ...timing,
        id: id.optional().describe('The schedule that is being edited.'),
        from: z.string().optional(),
        count: limit,
      }),
      output: previewView,
      handler: (input) => schedules.preview(input),
    }),
  ]
}
