import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { campaignSize } from '../size.ts'
import { launch } from '../support/command.ts'
import { TARGETS } from './fuzz/targets.ts'
import { SEED } from './site.ts'

const RUNS = campaignSize({ quick: 45, full: 900 })
const MEMORY = '--max-old-space-size=256'
const fuzzer = fileURLToPath(new URL('fuzz/run.ts', import.meta.url))

describe('damaged input neither crashes, hangs nor pollutes a prototype', () => {
  test.each(Object.keys(TARGETS))('%s', async (name) => {
    const fuzzing = launch(process.execPath, [MEMORY, fuzzer, name, String(SEED), String(RUNS)])
    onTestFinished(({ task }) => {
      if (task.result.state === 'fail') console.error(fuzzing.printed.stderr.slice(-2000))
      fuzzing.signalGroup('SIGKILL')
    })
    const { code, stdout } = await fuzzing.ended
    expect(code).toBe(0)
    const { taken, refused, faults } = JSON.parse(stdout)
    expect(faults).toEqual([])
    expect(Math.min(taken, refused), 'some inputs get through, and some do not').toBeGreaterThan(0)
  })
})
