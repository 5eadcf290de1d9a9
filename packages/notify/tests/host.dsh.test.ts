import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { until } from '../../a2a-client/tests/driver.ts'
import { errand } from '../../cli/tests/errand.ts'
import {
  ask,
  channels,
  configWith,
  drained,
  finish,
  heard,
  hook,
  host,
  on,
  startNotifyHost,
  titles,
} from './notify-host.ts'

let session

beforeAll(async () => {
  await startNotifyHost((options) => startHost({ profile: 'web', ...options }))
  session = await on.session()
})

const notify = (line) => on.command(session, `/notify ${line}`)

test('/notify comes with the first channel', async () => {
  expect(await notify('status')).toBeUndefined()
  await host.update(configWith({ channels }))
  await drained()
  expect(await notify('status')).toBeDefined()
})

test('a bad channel is reported without its secret, and stops no other', async () => {
  expect(host.output).not.toContain('sesame')
  expect(host.output).toMatch(
    /channel pasted is left out.* urlEnv: expected the name of a credential/,
  )
  expect((await notify('status')).text).toMatch(/slack +slack +0[^]*pasted: .*urlEnv/)
})

test('a question and then the ending are each told once, with a link to the task', async () => {
  const question = await ask('Release', { choices: ['ship', 'rework'] })
  await heard('all', 'Release')
  await on.tasks('answer', question.id, { choice: 'ship' })
  await on.tasks('settled', question.root)
  await drained()

  const link = `${host.url}/#errand/tasks/${question.root}`
  expect(hook('all').taken.filter(({ task }) => task === question.root)).toMatchObject([
    { event: 'input-required', text: 'Ship it?\nship / rework', question: question.id, link },
    { event: 'completed', text: expect.stringContaining('"ship"'), link },
  ])
})

test("/notify test posts at once, and gives the service's own reason for a refusal", async () => {
  expect((await notify('test slack')).text).toBe('slack took the message.')
  expect(hook('slack').taken.at(-1).text).toBe('Errand · Test · slack')

  hook('dingtalk').answer = () => [200, '{"errcode":310000,"errmsg":"sign not match"}']
  await expect(on.operation('notify.test', { channel: 'dingtalk' })).rejects.toMatchObject({
    code: 'webhook-refused',
    message: expect.stringContaining('sign not match'),
  })
  hook('dingtalk').answer = undefined
  expect((await notify('test slak')).text).toMatch(/no channel "slak".*slack/)
})

test('after a SIGKILL it sends what was cut off and what errand run did meanwhile, and no more', async () => {
  const before = titles('all').length
  hook('silent').answer = () => 'never'
  const cutOff = await finish('cut off', 'silent')
  await heard('all', 'cut off')
  await until(async () => (await on.operation('notify.channels')).channels[0].waiting === 0)
  await until(() => hook('silent').requests.some(({ body }) => body.id === cutOff.id))
  await expect.poll(async () => (await notify('status')).text).toMatch(/silent: .*no answer in 1s/)
  const tries = hook('silent').requests.length
  await until(() => hook('silent').requests.length > tries)
  await host.kill()
  hook('silent').answer = undefined

  const flow = { name: 'Nap', steps: { nap: { wait: { for: '0s' } } }, output: 'Rested.' }
  writeFileSync(join(host.cwd, 'nap.json'), JSON.stringify(flow))
  const run = await errand(['run', 'nap.json', '--json'], { cwd: host.cwd, env: host.env })
  expect(titles('all').slice(before)).toEqual(['cut off'])
  await host.restart()
  await drained()

  expect(titles('all').slice(before)).toEqual(['cut off', 'Nap'])
  expect(await heard('all', 'Nap')).toMatchObject({
    id: JSON.parse(run.stdout).id,
    text: 'Rested.',
    facts: { kind: 'workflow', workflow: 'nap' },
  })
  expect(await heard('silent', 'cut off')).toMatchObject({ id: cutOff.id })
})
