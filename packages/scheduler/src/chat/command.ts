import { subcommand } from '@dsh-errand/commands'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { applyFlags, FLAGS } from '../command-line/flags.ts'
import {
  historyText,
  listText,
  outcomeText,
  previewText,
  scheduleText,
} from '../command-line/text.ts'
import type { Schedules } from '../service.ts'

/** `/cron`. */
export function cronCommand(schedules: Schedules) {
  const args = { id: 'required' } as const
  const subcommands = [
    subcommand({
      name: 'list',
      description: 'Lists the schedules, with their next slots.',
      args: { search: 'optional' },
      async run({ args: { search } }) {
        const { schedules: page, total, warning } = await schedules.list({ search })
        const more = total > page.length && `${page.length} of ${total}. Add a word to search.`
        return [listText(page), more, warning].filter(Boolean).join('\n\n')
      },
    }),
    subcommand({
      name: 'show',
      description: 'Shows a schedule and its last slots.',
      args,
      run: async ({ args: { id } }) => scheduleText(await schedules.get(id)),
    }),
    subcommand({
      name: 'add',
      description:
        "Makes a schedule. It works in this session's directory unless --cwd says otherwise.",
      args,
      flags: FLAGS,
      async run({ args: { id }, flags, cwd: here }) {
        const cwd = flags.cwd === undefined ? here : resolvePath(flags.cwd, here)
        return scheduleText(await schedules.create(id, applyFlags({}, { ...flags, cwd })))
      },
    }),
    subcommand({
      name: 'edit',
      description: 'Changes what the flags name, and keeps the rest.',
      args,
      flags: FLAGS,
      async run({ args: { id }, flags, cwd: here }) {
        const { definition } = await schedules.get(id)
        const cwd = flags.cwd && resolvePath(flags.cwd, here)
        return scheduleText(await schedules.update(id, applyFlags(definition, { ...flags, cwd })))
      },
    }),
    subcommand({
      name: 'pause',
      description: 'Skips its slots from now on.',
      args,
      run: async ({ args: { id } }) => listText([await schedules.setPaused(id, true)]),
    }),
    subcommand({
      name: 'resume',
      description: 'Lets it fire again.',
      args,
      run: async ({ args: { id } }) => listText([await schedules.setPaused(id, false)]),
    }),
    subcommand({
      name: 'run',
      description: 'Fires it now.',
      args,
      async run({ args: { id } }) {
        const entry = await schedules.run(id)
        return entry.task ? `Started the task ${entry.task}.` : `Not started: ${outcomeText(entry)}`
      },
    }),
    subcommand({
      name: 'history',
      description: 'Lists its slots, newest first.',
      args,
      run: async ({ args: { id } }) =>
        historyText(await schedules.history(id), (await schedules.get(id)).zone),
    }),
    subcommand({
      name: 'delete',
      description: 'Deletes it and its history. Its tasks stay.',
      args,
      run: ({ args: { id } }) => schedules.delete(id).then(() => `Deleted ${id}.`),
    }),
    subcommand({
      name: 'preview',
      description: "Gives a pattern's next times, and says it in words.",
      args: { pattern: 'rest' },
      flags: { zone: FLAGS.zone },
      run: async ({ args: { pattern }, flags: { zone } }) =>
        previewText(await schedules.preview({ cron: pattern, zone })),
    }),
  ]
  return { name: 'cron', description: 'Lists and manages schedules', subcommands }
}
