import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { KeyedMutex } from '../src/durable/index.ts'

it('runs the work for one key in turn, past a failure, and beside that for another', async () => {
  const mutex = new KeyedMutex()
  const begun = []
  const first = Promise.withResolvers()
  const run = (key, name, work) => mutex.run(key, async () => begun.push(name) && work)
  const results = Promise.allSettled([
    run('a', 'first', first.promise),
    run('a', 'second', 2),
    run('b', 'other', 3),
  ])
  const idle = mutex.idle().then(() => begun.push('idle'))
  await nextTurn()
  expect(begun).toEqual(['first', 'other'])
  first.reject('failed')
  await idle
  expect(begun).toEqual(['first', 'other', 'second', 'idle'])
  expect(await results).toMatchObject([{ reason: 'failed' }, { value: 2 }, { value: 3 }])
})
