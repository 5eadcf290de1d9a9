import { drive, until } from '../../a2a-client/tests/driver.ts'
import { backend } from '../../workflow/tests/workflow-host.ts'
import { startWebhooks } from './webhooks.ts'

const PACKAGES = ['tasks', 'control', 'workflow', 'scheduler', 'notify']
const SETTINGS = {
  all: {},
  slack: { format: 'slack', only: { team: 'chat' } },
  feishu: { format: 'feishu', only: { team: 'chat' }, secretEnv: 'SIGNING' },
  dingtalk: { format: 'dingtalk', only: { team: 'chat' }, secretEnv: 'SIGNING' },
  picky: { events: ['failed', 'canceled'], only: { kind: 'human', team: ['red', 'blue'] } },
  schedules: { only: { schedule: '*' } },
  shaky: { only: { team: 'shaky' } },
  silent: { only: { team: 'silent' }, timeout: '1s' },
  unset: { only: { team: 'unset' }, urlEnv: 'LATER_URL' },
}
export const channels = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, settings]) => [
    name,
    { format: 'json', urlEnv: `${name.toUpperCase()}_URL`, ...settings },
  ]),
)
export const configWith = (settings) => ({ config: { 'errand-notify': settings } })
export let hook, host, on, packages, env

/** Starts the webhooks, and with `start` the host that the tests of a file share. It has no channels yet. */
export async function startNotifyHost(start) {
  hook = await startWebhooks()
  const urls = Object.keys(channels).map((name) => [`${name.toUpperCase()}_URL`, hook(name).url])
  // An address in the place of a credential's name.
  channels.pasted = { format: 'json', urlEnv: hook('pasted').url }
  const store = await backend.open()
  packages = [store.store, ...PACKAGES]
  env = { ...store.env, ...Object.fromEntries(urls), SIGNING: 'key-of-sesame' }
  host = await start({ packages, env })
  on = drive(host)
}

export async function finish(title, team = 'none', where = on) {
  const action = { wait: { for: '0s' } }
  const { task } = await where.tasks('start', { action, title, labels: { team } })
  return where.tasks('settled', task.id)
}

export async function ask(title, human = {}, request = {}) {
  const action = { human: { question: 'Ship it?', ...human } }
  const { task } = await on.tasks('start', { action, title, ...request })
  return on.question(task.id)
}

export const titles = (name) =>
  hook(name).taken.flatMap(({ title }) => (title === 'marker' ? [] : title))
export const sorted = (texts) => texts.toSorted((one, other) => one.localeCompare(other))
export const heard = (name, title) =>
  until(() => hook(name).taken.find((one) => one.title === title))
export const records = (namespace) =>
  host.evaluate((ctx, name) => ctx.errandStore.records(name), namespace)

/**
 * Waits until all that has happened is delivered, so that a test can say what was not sent.
 */
export async function drained() {
  const { id } = await finish('marker')
  await until(() => hook('all').taken.some((one) => one.id === id))
  const [newest] = await host.evaluate((ctx) => ctx.errandStore.feed({ reverse: true, limit: 1 }))
  const hasPassed = ({ value }) => value.after >= newest.position
  await until(async () => (await records('feed/positions')).every(hasPassed))
  await until(async () => (await records('notify/outbox')).length === 0)
}
