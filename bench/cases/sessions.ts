/** What an agent's turn costs as DSH's stored sessions pile up. */
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { startModel } from '@dsh-errand/testkit'
import { withHeader } from '../../packages/executor-agent/src/host/sessions/logs.ts'
import { type Benchmark, figures, median, ratio } from '../measure.ts'
import { type Errand, startErrand } from '../subjects.ts'

const COUNTS = [0, 2000, 10_000]
const TURNS = 11

/** The median CPU of a turn that begins a conversation in a directory of its own, as in a checkout. */
export async function turnCpuMs(errand: Errand, turns: number): Promise<number> {
  return median(await errand.call<number[]>('agentTurns', { turns }))
}

/** Copies the files of a real session, each time with another id and directory, and its cache entry. */
function copier(home: string) {
  const [file = ''] = fs.globSync(join(home, 'sessions/*/errand-*/*.jsonl.zstd'))
  const [log, id] = [fs.readFileSync(file), basename(dirname(file))]
  const { cwd } = withHeader(file, log, () => ({})).header
  const cache = join(home, 'storages/session_projcache')
  const entry = fs.existsSync(cache) && fs.readFileSync(join(cache, `sessions/${id}.json`), 'utf8')
  const whole = entry ? undefined : JSON.parse(fs.readFileSync(`${cache}.json`, 'utf8'))
  const template: string = entry || JSON.stringify(whole.tables.sessions[id])
  let made = 0
  return (count: number) => {
    for (; made < count; made += 1) {
      const name = String(made).padStart(32, '0')
      const renamed = (text: string) =>
        text.replaceAll(basename(cwd), name).replaceAll(id, `errand-${name}`)
      const copy = withHeader(file, log, () => ({ id: renamed(id), cwd: renamed(cwd) }))
      fs.mkdirSync(dirname(renamed(file)), { recursive: true })
      fs.writeFileSync(renamed(file), copy.log)
      if (whole) whole.tables.sessions[renamed(id)] = JSON.parse(renamed(template))
      else fs.writeFileSync(join(cache, `sessions/${renamed(id)}.json`), renamed(template))
    }
    if (whole) fs.writeFileSync(`${cache}.json`, JSON.stringify(whole))
  }
}

export async function measureSessions(counts: number[], turns: number, bundles?: string[]) {
  const model = await startModel({ record: false })
  const errand = await startErrand({ model, profile: 'web' }, bundles)
  await turnCpuMs(errand, 2)
  await errand.host.stop()
  const copyUpTo = copier(errand.host.home)
  const ms: Record<string, number> = {}
  for (const count of counts) {
    copyUpTo(count)
    await errand.host.restart()
    await turnCpuMs(errand, 2)
    ms[`CPU of a turn, ${count} sessions`] = await turnCpuMs(errand, turns)
    await errand.host.stop()
  }
  await model.close()
  const [first = NaN, ...rest] = Object.values(ms)
  return [...figures('ms', ms), ratio('Most / none', (rest.at(-1) ?? NaN) / first, { atMost: 1.5 })]
}

export const sessions: Benchmark = () => measureSessions(COUNTS, TURNS)
