/** `npm run bench`: Errand and its peers in one run. The method is in docs/performance.md. */
import { cpus, totalmem } from 'node:os'
import { table } from '@dsh-errand/plugin-kit/text'
import { cleanUp } from '@dsh-errand/testkit'
import { Argument, program } from 'commander'
import { boot } from '../bench/cases/boot.ts'
import * as cluster from '../bench/cases/cluster.ts'
import { listTasks } from '../bench/cases/list.ts'
import { memory } from '../bench/cases/memory.ts'
import { panel } from '../bench/cases/panel.ts'
import { sendMessage } from '../bench/cases/send.ts'
import { sessions } from '../bench/cases/sessions.ts'
import { streaming } from '../bench/cases/stream.ts'
import { agentTurn } from '../bench/cases/turn.ts'
import { forEachGrowth, workflows } from '../bench/cases/workflow.ts'
import { year } from '../bench/cases/year.ts'
import { installPeers } from '../bench/install.ts'
import { isMissed, type Measurement } from '../bench/measure.ts'
import { stopSubjects } from '../bench/subjects.ts'
import { build } from './build/build.ts'
import { useDefaultRelease } from './dsh/test-env.ts'
import { fullBundle } from './workspace.ts'

const BENCHMARKS = {
  send: sendMessage,
  stream: streaming,
  list: listTasks,
  panel,
  workflow: workflows,
  items: forEachGrowth,
  turn: agentTurn,
  sessions,
  year,
  boot,
  memory,
  'cluster-scale': cluster.clusterScale,
  'cluster-frozen': cluster.clusterFrozen,
  'cluster-cpu': cluster.clusterCpu,
  'cluster-takeover': cluster.clusterTakeover,
  'cluster-costs': cluster.clusterCosts,
}

/** `cluster` stands for all those whose names begin with it. */
const NAMES = [...Object.keys(BENCHMARKS), 'cluster']

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

function row(result: Measurement): string[] {
  const { name, value, unit, atLeast, atMost } = result
  const measured = `${digits.format(value)} ${unit}`
  if ((atLeast ?? atMost) === undefined) return [name, measured]
  const target = atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`
  return [name, measured, target, isMissed(result) ? 'MISSED' : 'met']
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[benchmark...]', 'default: all').choices(NAMES))
  .option('--check', 'exit 1 if a target is missed')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()

// Exiting, unlike dying of the signal, ends the hosts and removes their homes.
process.on('SIGINT', () => process.exit(130))
process.on('SIGTERM', () => process.exit(143))

installPeers()
useDefaultRelease()
await build([fullBundle])
const gigabytes = Math.round(totalmem() / 2 ** 30)
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${gigabytes} GiB, Node ${process.version}`)

let missed = 0
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  const isNamed = program.args.some((arg) => `${name}-`.startsWith(`${arg}-`))
  if (program.args.length > 0 && !isNamed) continue
  const results = await benchmark()
  await stopSubjects()
  await cleanUp()
  missed += results.filter(isMissed).length
  console.log(`\n${table([name.toUpperCase(), 'MEASURED', 'TARGET', ''], results.map(row))}`)
}
console.log(`\nTargets missed: ${missed}`)
process.exit(program.opts().check && missed > 0 ? 1 : 0)
