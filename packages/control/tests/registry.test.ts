import { startInProcess } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'

test('with no web server, operations are called in the process, and a name is taken once', async () => {
  const fixtures = { sample: new URL('fixtures/sample.ts', import.meta.url) }
  const host = await startInProcess({ packages: ['control'], fixtures })
  expect(await host.call('sample.echo', { text: 'hi' })).toEqual({ text: 'hi' })
  const again = (ctx) => ctx.errandControl.register(ctx.errandControl.operations()[0])
  await expect(host.evaluate(again)).rejects.toMatchObject({ code: 'operation-taken' })
})
