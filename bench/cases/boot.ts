import type { Host } from '@dsh-errand/testkit'
import { load, message, rpc } from '../caller.ts'
import { type Benchmark, interleave, median, ratio, type Measurement, timed } from '../measure.ts'
import { fill } from '../stored.ts'
import { startDsh, startErrand } from '../subjects.ts'

/** From the start of the process until every plugin has settled and the web app has answered. */
function booting(host: Host) {
  const sizes: number[] = []
  async function boot() {
    const ms = await timed(() => host.restart())
    sizes.push((await host.evaluate(() => process.memoryUsage.rss())) / 1e6)
    await host.stop()
    return ms
  }
  return { boot, megabytes: () => median(sizes) }
}

export const boot: Benchmark = async () => {
  const plain = await startDsh({ profile: 'web' })
  const [empty, full] = [
    await startErrand({ profile: 'web' }),
    await startErrand({ profile: 'web' }),
  ]
  await fill(full, 100_000)
  await Promise.all([empty.dropPlugin(), full.dropPlugin()])
  const configuration = { returnImmediately: true }
  await load(
    () => rpc(full.url, 'SendMessage', { message: message(), configuration }),
    (made) => made < 10_000,
  )
  await Promise.all([plain.stop(), empty.host.stop(), full.host.stop()])

  const hosts = { plain: booting(plain), empty: booting(empty.host), full: booting(full.host) }
  const ms = await interleave(11, {
    plain: hosts.plain.boot,
    empty: hosts.empty.boot,
    full: hosts.full.boot,
  })
  const beside = (name: string, which: 'empty' | 'full'): Measurement[] => [
    { name: `${name}: time`, value: ms[which], unit: 'ms' },
    ratio(`${name}: time / DSH's`, ms[which] / ms.plain, { atMost: 1.2 }),
    {
      name: `${name}: more memory`,
      value: hosts[which].megabytes() - hosts.plain.megabytes(),
      unit: 'MB',
      atMost: 40,
    },
  ]
  return [
    { name: 'DSH alone: time', value: ms.plain, unit: 'ms' },
    { name: 'DSH alone: memory', value: hosts.plain.megabytes(), unit: 'MB' },
    ...beside('bundle', 'empty'),
    ...beside('with 110,000 tasks', 'full'),
  ]
}
