import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'

const HALF = Number(process.env.ERRAND_HISTORIES ?? 1_000_000) / 2

/** In a thread, since the test runner's way of importing makes each history several times slower. */
async function inThread(from) {
  const module = JSON.stringify(import.meta.resolve('./simulation/simulate.ts'))
  const code = `import(${module}).then(({ simulate }) => simulate(${HALF}, { from: ${from} }))`
  const [exitCode] = await once(new Worker(code, { eval: true, execArgv: [] }), 'exit')
  return exitCode
}

test(`the model holds in ${2 * HALF} histories`, async () => {
  expect(await Promise.all([inThread(1), inThread(1 + HALF)])).toEqual([0, 0])
})
