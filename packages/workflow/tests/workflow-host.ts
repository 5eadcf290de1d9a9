import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir, startHost, startInProcess } from '@dsh-errand/testkit'
import { expect, test, vi } from 'vitest'
import { isLong } from '../../../e2e/size.ts'

/** For a further case of a behaviour, where each case takes long, as a run with a checkout does. */
export const longTest = test.runIf(isLong)

/** The first of such cases, and in `test:long` all of them. */
export const fewCases = (cases) => (isLong ? cases : cases.slice(0, 1))

/** Writes files, making their folders. Anything but text or bytes is written as JSON. */
export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), isRaw ? content : JSON.stringify(content))
  }
  return dir
}

/** A new directory with these workflows, by id. */
export function project(workflows = {}, dir = scratchDir()) {
  const files = Object.entries(workflows).map(([id, body]) => [`.dsh/workflows/${id}.yaml`, body])
  return write(dir, Object.fromEntries(files))
}

/** A step for the executor in fixtures/work.ts. */
export const work = (name, settings = {}, more = {}) => ({ work: { name, ...settings }, ...more })

export const ask = (question, more = {}) => ({
  human: { question, choices: ['yes', 'no'] },
  ...more,
})

export const newFlag = () => randomUUID()

const fixture = (file) => new URL(`fixtures/${file}`, import.meta.url)

/** As `expect.poll`, which cannot be used in a hook. */
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 })

/** Gives each new host its store. A test file may put another in its place. */
export const backend = { open: async () => ({ store: 'task-store', env: {} }) }

/** Whether `startWorkflows` and `startCheckouts` boot DSH. A test file may turn it on. */
export const hosts = { onDsh: false }

/** The workflow plugin in this process, driven through its operations. */
export const startWorkflows = (options = {}) =>
  startWith(hosts.onDsh ? startHost : startInProcess, options)

/** The same in real DSH, which has agents, commands and the sandbox. */
export const startWorkflowsOnDsh = (options = {}) => startWith(startHost, options)

/** A host whose steps can run commands in a checkout. The sandbox may hide the temp folder. */
export function startCheckouts({ home = scratchDir({ outsideTemp: true }), ...options } = {}) {
  if (hosts.onDsh) return startWorkflowsOnDsh({ home, packages: ['executor-shell'], ...options })
  const fixtures = { work: fixture('work.ts'), shell: fixture('shell.ts') }
  return startWorkflows({ home, fixtures, ...options })
}

async function startWith(launch, { packages = [], ...options }) {
  const workDir = scratchDir()
  const { store, env } = await backend.open()
  const host = await launch({
    packages: [store, 'tasks', 'control', 'workflow', ...packages],
    fixtures: { work: fixture('work.ts') },
    ...options,
    env: { ...env, ...options.env, WORK_DIR: workDir },
  })
  const call = (name, input = {}) =>
    host.evaluate((ctx, [op, value]) => ctx.errandControl.call(op, value), [name, input])
  const tasks = (method, ...args) =>
    host.evaluate((ctx, [name, values]) => ctx.errandTasks[name](...values), [method, args])

  const kill = () => (launch === startHost ? host.kill() : host.crash())

  async function start(workflow, { others = {}, cwd = scratchDir(), ...request } = {}) {
    project({ main: workflow, ...others }, cwd)
    return (await call('runs.start', { id: 'main', cwd, ...request })).run.id
  }

  /** The names of the `work` steps that have begun, in order. */
  function log(id) {
    const file = join(workDir, `${id}.log`)
    return existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : []
  }

  async function questions(root, count = 1) {
    await until(async () => expect(await tasks('questions', { root })).toHaveLength(count))
    return tasks('questions', { root })
  }

  return {
    host,
    call,
    tasks,
    start,
    log,
    questions,
    settled: (id) => tasks('settled', id),
    run: async (workflow, request = {}) => tasks('settled', await start(workflow, request)),
    visits: async (id) => (await call('runs.visits', { id, limit: 500 })).visits,
    resume: async (id) => tasks('settled', (await call('runs.resume', { id })).run.id),
    /** Resumes or reruns by this operation, and gives the new run at its end, with its log. */
    async again(operation, input) {
      const run = await tasks('settled', (await call(operation, input)).run.id)
      return { ...run, log: log(run.id) }
    },
    /** The status lines of the run. */
    said: async (id) =>
      (await tasks('events', id)).flatMap(({ event }) =>
        event.type === 'status' ? event.text : [],
      ),
    reached: (id, name) => until(() => expect(log(id)).toContain(name)),
    set: (flag) => writeFileSync(join(workDir, flag), ''),
    /** Answers the run's one open question, and gives it. */
    async answer(root, text) {
      const [question] = await questions(root)
      await tasks('answer', question.id, { text })
      return question
    },
    kill,
    async crash() {
      await kill()
      await host.restart()
    },
  }
}
