import { runningHosts } from '@dsh-errand/control/running-host'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { Command } from 'commander'
import type { Cli } from '../../cli.ts'
import { conclude } from './verdict.ts'

const EXIT_CODES = `
Exit codes: 0 nothing to mend, 1 something is, 2 there is no such profile or no DSH,
3 nothing was found, but not all could be examined.`

async function doctor(cli: Cli): Promise<void> {
  const { diagnose, diagnosisText } = await import('@dsh-errand/compat')
  const booted = await cli.boot().catch((error: unknown) => {
    if (codeOf(error) === 'boot-failed') return { error: messageOf(error) }
    throw error
  })
  const { home, profile, patches } = cli
  const running = (await runningHosts(home)).some((host) => host.profile === profile)
  const engine = await cli.dsh()
  const subject = { engine, home, profile, patches, running }
  const diagnosis = await ('error' in booted
    ? diagnose({ ...subject, booted, signal: cli.signal })
    : booted.run('diagnose', subject, cli.signal))
  conclude(cli, diagnosis, diagnosisText)
}

export function doctorCommand(cli: Cli): Command {
  return new Command('doctor')
    .description('examine a profile, and say how to mend it')
    .addHelpText('after', EXIT_CODES)
    .action(() => doctor(cli))
}
