import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Plan } from '@dsh-errand/workflow'
import { Command, Option } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import type { HostClient } from '../../host/host.ts'
import { followToEnd } from '../../follow/follow.ts'
import { refuseInsideTask } from '../../inside-task.ts'
import type { TaskDetail } from '../../task-text.ts'

interface ResumeFlags {
  from?: string
  only?: string
  edited?: boolean
  dry?: boolean
}

/** Asks whether to use files that were edited since. Where nobody can be asked, it only says so. */
async function offerEdits(cli: Cli, host: HostClient, id: string, dry?: boolean): Promise<boolean> {
  const { files } = await host.call<{ files: string[] }>('runs.edited-files', { id })
  if (files.length === 0) return false
  cli.note(`Edited since this run began: ${files.join(', ')}`)
  if (dry || !cli.interactive) {
    cli.note('This uses the workflow as the run had it. Add --edited to use the edits.')
    return false
  }
  const answer = await cli.ask('Use the edits? [Y/n] ')
  if (answer === undefined) throw new ErrandError('not-answered', 'Nothing was started.')
  return !/^\s*n/iu.test(answer)
}

async function resume(cli: Cli, id: string, { from, only, dry, ...flags }: ResumeFlags) {
  if (!dry) refuseInsideTask('errand resume')
  const host = await cli.boot()
  const step = from ?? only
  const mode = step === undefined ? 'resume' : from === undefined ? 'only' : 'from'
  const { task } = await host.call<TaskDetail>('tasks.get', { id, treeLimit: 0 })
  const edited = flags.edited ?? (isFinished(task) && (await offerEdits(cli, host, id, dry)))
  const request = { id, edited, mode, ...(step !== undefined && { step }) }
  if (dry || step !== undefined || (isFinished(task) && task.state !== 'completed')) {
    const { text, ...plan } = await host.call<Plan & { text: string }>('runs.preview', request)
    if (dry) {
      cli.exitCode = plan.error ? EXIT.failed : EXIT.ok
      return cli.print(plan, text)
    }
    cli.note(text)
  }
  const since = Date.now()
  const { run } = await (step === undefined
    ? host.call<{ run: { id: string } }>('runs.resume', { id, edited })
    : host.call<{ run: { id: string } }>('runs.rerun', request))
  cli.note(`Run ${run.id}`)
  await followToEnd(cli, host, run.id, since)
  if (only !== undefined && task.state !== 'completed' && cli.exitCode === EXIT.ok) {
    cli.note(`Only ${only} has run. To go on from there: errand resume ${run.id}`)
  }
}

export function resumeCommand(cli: Cli): Command {
  return new Command('resume')
    .description('take up a run that failed or was canceled, or run a part of one again')
    .argument('<run>', "the run's id")
    .option('--from <step>', 'run this step again, and all that follows it')
    .addOption(new Option('--only <step>', 'run this step alone').conflicts('from'))
    .option('--edited', "use the workflow's file as it is now")
    .option('--no-edited', 'use the workflow as the run had it, without asking')
    .option('--dry', 'say what would be kept and what would run, and start nothing')
    .action((id: string, flags: ResumeFlags) => resume(cli, id, flags))
}
