import type { HistoryEntry, Schedule, Schedules } from '@dsh-errand/scheduler'
import * as schedules from '@dsh-errand/scheduler/commands'
import { Command, InvalidArgumentError } from 'commander'
import { type Cli, EXIT } from '../cli.ts'
import { repeated } from '../flags.ts'
import { followToEnd } from '../follow/follow.ts'

type ScheduleResult = { schedule: Schedule }
type SchedulePage = Awaited<ReturnType<Schedules['list']>>

function count(typed: string): number {
  if (/^\d{1,4}$/u.test(typed) && Number(typed) >= 1 && Number(typed) <= 1000) return Number(typed)
  throw new InvalidArgumentError('Give a whole number from 1 to 1000.')
}

function withDefinitionFlags(command: Command): Command {
  for (const [name, { type, description }] of Object.entries(schedules.FLAGS)) {
    const flag = `--${name} <value>`
    if (type === 'value') command.option(flag, description)
    else command.option(flag, description, repeated)
  }
  return command
}

/** Calls an operation that gives a schedule, and prints that. */
async function show(cli: Cli, operation: string, input: object): Promise<void> {
  const host = await cli.connect()
  const { schedule } = await host.call<ScheduleResult>(`schedules.${operation}`, input)
  cli.print(schedule, schedules.scheduleText(schedule))
  if (host.own) cli.note('No DSH is running on this home. Schedules fire only while one is.')
}

async function runNow(cli: Cli, id: string, wait = false): Promise<void> {
  const host = await cli.connect()
  const { entry } = await host.call<{ entry: HistoryEntry }>('schedules.run', { id })
  if (entry.task === undefined) {
    cli.print(entry, `Not started: ${schedules.outcomeText(entry)}`)
    cli.exitCode = entry.outcome === 'queued' ? EXIT.incomplete : EXIT.failed
  } else if (host.own || wait) await followToEnd(cli, host, entry.task)
  else cli.print(entry, `The running host has started the task ${entry.task}.`)
}

export function scheduleCommand(cli: Cli): Command {
  const schedule = new Command('schedule').description('start work on a schedule')
  schedule
    .command('preview <pattern...>')
    .description("print a cron pattern's next times; it needs no DSH")
    .option('--zone <zone>', "a time zone (default: the system's)")
    .option('--from <time>', 'the times after this one (default: now)')
    .option('--count <count>', 'how many (default: 5)', count)
    .action(async (words: string[], flags: { zone?: string; from?: string; count?: number }) => {
      const preview = await schedules.preview({ ...flags, cron: words.join(' ') })
      cli.print(preview.times, schedules.previewText(preview))
    })
  schedule
    .command('list [search]')
    .description('list schedules with their next slots')
    .option('--after <id>', 'where the page before ended')
    .action(async (search: string | undefined, { after }: { after?: string }) => {
      const page = await cli.call<SchedulePage>('schedules.list', { search, after })
      cli.print(page, schedules.listText(page.schedules))
      if (page.total > page.schedules.length) cli.note(`${page.schedules.length} of ${page.total}.`)
      if (page.warning) cli.note(page.warning)
    })
  withDefinitionFlags(schedule.command('add <id>'))
    .description('make a schedule, which works in this directory unless --cwd says otherwise')
    .action(async (id: string, flags: schedules.Flags) => {
      const definition = schedules.applyFlags({}, { ...flags, cwd: cli.resolve(flags.cwd ?? '.') })
      await show(cli, 'create', { id, definition })
    })
  withDefinitionFlags(schedule.command('edit <id>'))
    .description('change what the flags name, and keep the rest')
    .action(async (id: string, flags: schedules.Flags) => {
      const before = await cli.call<ScheduleResult>('schedules.get', { id })
      const cwd = flags.cwd && cli.resolve(flags.cwd)
      const definition = schedules.applyFlags(before.schedule.definition, { ...flags, cwd })
      await show(cli, 'update', { id, definition })
    })
  for (const [verb, operation, description] of [
    ['show', 'get', 'show a schedule and its last slots'],
    ['pause', 'pause', 'skip its slots from now on'],
    ['resume', 'resume', 'let it fire again'],
  ] as const) {
    schedule
      .command(`${verb} <id>`)
      .description(description)
      .action((id: string) => show(cli, operation, { id }))
  }
  schedule
    .command('run <id>')
    .description('fire it now')
    .option('--wait', 'follow the task also when a running host does the work')
    .action((id: string, { wait }: { wait?: boolean }) => runNow(cli, id, wait))
  schedule
    .command('history <id>')
    .description('list its slots, newest first')
    .option('--limit <count>', 'how many (default: 50)', count)
    .action(async (id: string, { limit }: { limit?: number }) => {
      const host = await cli.connect()
      const { zone } = (await host.call<ScheduleResult>('schedules.get', { id })).schedule
      const page = await host.call<{ entries: HistoryEntry[] }>('schedules.history', { id, limit })
      cli.print(page, schedules.historyText(page.entries, zone))
    })
  schedule
    .command('delete <id>')
    .description('delete it and its history; its tasks stay')
    .action(async (id: string) =>
      cli.print(await cli.call('schedules.delete', { id }), `Deleted ${id}.`),
    )
  return schedule
}
