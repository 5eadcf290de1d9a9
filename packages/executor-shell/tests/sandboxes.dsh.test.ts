import { spawnSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { dshAtLeast, dshIsExecutable, scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { announceHost } from '../../control/src/running-host.ts'
import { SANDBOXES, switchableSandbox } from './sandboxes.ts'
import { linesOf, running, startShell, until } from './shell-host.ts'

const LONG = process.env.ERRAND_LONG === '1'

/** Processes that each try to stay in their own way. Each notes its id, and then "up" is printed. */
const LINGERING = `
  stay='echo $$ >> pids; exec sleep 600'
  echo $$ >> pids
  bash -c "$stay" &
  env -i bash -c "$stay" &
  setsid bash -c "$stay" >/dev/null 2>&1 &
  timeout 600 bash -c "$stay" &
  bash -c "trap '' TERM; $stay" &
  until [ $(wc -l < pids) = 6 ]; do sleep 0.05; done
  echo up
`

const ENDINGS = {
  'a SIGTERM': (host) => host.stop(),
  'a SIGKILL': (host) => host.kill(),
  // As it exits, DSH kills the supervisor of each command.
  'an abrupt exit': (host) =>
    Promise.allSettled([host.evaluate(() => process.exit(1)), host.exited]),
}

const alive = (task) => running(task, linesOf(task, 'pids'))

/** The first copy is slow to end, and holds a lock while it lives. A later one says if that is free. */
const LOCKING = `
  exec 9>>lock
  if [ -e begun ]; then flock -n 9 && echo alone; exit; fi
  flock 9; trap '' TERM; touch begun; echo up; sleep 600
`

const project = scratchDir({ outsideTemp: true })
const home = join(project, 'data', 'home')
const sandboxes = switchableSandbox()
const shell = {}

const save = (value) =>
  shell.host.evaluate((ctx, given) => ctx.credentials.set('SAVED', given), value)

beforeAll(async () => {
  mkdirSync(home, { recursive: true })
  Object.assign(shell, await startShell({ env: sandboxes.env, home }))
  await save('terces')
  writeFileSync(join(home, '.env'), 'A=terces\n')
  writeFileSync(join(home, 'profiles/base/token'), 'terces\n')
  for (const file of ['notes', 'profiles/base/notes']) writeFileSync(join(home, file), 'nepo\n')
  symlinkSync(home, join(home, 'link'))
  symlinkSync('.credentials.yaml', join(home, 'alias'))
})

describe.each(SANDBOXES)('under $name', (confinement) => {
  const { runner } = confinement
  sandboxes.use(shell, confinement)

  async function startLingering(request) {
    const task = await shell.start({ run: `${LINGERING} wait` }, request)
    await shell.printed(task.id, 'up')
    expect(alive(task)).toHaveLength(6)
    return task
  }

  it("writes in the task's directory, also through a link to it, and to the standard streams", async () => {
    const directory = scratchDir({ outsideTemp: true })
    const cwd = join(scratchDir({ outsideTemp: true }), '项目 link')
    symlinkSync(directory, cwd)
    const run = 'tee made /dev/stderr < /dev/stdin > /dev/stdout'
    const { output } = await shell.run({ run, stdin: 'text' }, { cwd })
    expect(output).toEqual({ exitCode: 0, stdout: 'text', stderr: 'text' })
    expect(readdirSync(directory)).toEqual(['made'])
  })

  it('is denied a write elsewhere, says so, and writes there once the sandbox is widened', async () => {
    const env = {
      OUTSIDE: scratchDir({ outsideTemp: true }),
      CACHE: scratchDir({ outsideTemp: true }),
    }
    const npm = 'npm cache verify --no-update-notifier --cache "$CACHE"'
    mkdirSync(join(env.CACHE, '_cacache/tmp'), { recursive: true })
    for (const run of ['touch "$OUTSIDE/a"', 'ln -s "$OUTSIDE" link && touch link/a 2>&1', npm]) {
      const { error } = await shell.run({ run, env })
      expect(error).toMatchObject({ code: 'sandbox-denied', retryable: false })
      expect(error.message).toContain('sandbox: danger-full-access')
    }
    const allowed = await shell.run({ run: 'touch "$OUTSIDE/a"', env, allowFailure: true })
    expect(await shell.log(allowed.id, 'stderr')).toContain('denied the command a write')
    expect(readdirSync(env.OUTSIDE)).toEqual([])
    await shell.run({ run: 'touch "$OUTSIDE/a"', env, sandbox: 'danger-full-access' })
    expect(readdirSync(env.OUTSIDE)).toEqual(['a'])
  })

  it('writes nothing when it is read-only', async () => {
    const task = await shell.run({ run: 'touch made', sandbox: 'read-only' })
    expect([task.error.code, readdirSync(task.cwd)]).toEqual(['sandbox-denied', []])
  })

  it('does not blame the sandbox for a file that is not executable', async () => {
    expect((await shell.run({ run: 'touch script; ./script' })).error.code).toBe('command-failed')
  })

  it("applies the command's variables only inside the sandbox", async () => {
    const outside = scratchDir({ outsideTemp: true })
    const BASH_ENV = join(outside, 'profile')
    writeFileSync(BASH_ENV, `echo > ${outside}/made; echo read`)
    const { output } = await shell.run({ run: 'echo $PATH', env: { BASH_ENV, PATH: '/nowhere' } })
    expect(output.stdout).toBe('read\n/nowhere\n')
    expect(existsSync(join(outside, 'made'))).toBe(false)
  })

  describe("DSH's secrets", () => {
    const FILES = ['.credentials.yaml', '.env', 'profiles/base/token']
    // Reversed, so that no mask can be what hides them.
    const READ = `cd "$H"; cat ${FILES.join(' ')} link/.env alias notes profiles/base/notes | rev`
    const env = { H: home }

    it.each(['read-only', 'workspace-write'])('are hidden at %s, and no more', async (sandbox) => {
      for (const request of [{}, { cwd: undefined }]) {
        const { output } = await shell.run({ run: READ, env, sandbox }, request)
        expect(output.stdout).toBe('open\nopen\n')
      }
    })

    it('can be read with no sandbox', async () => {
      const { output } = await shell.run({ run: READ, env, sandbox: 'danger-full-access' })
      expect(output.stdout.match(/secret/gu)).toHaveLength(5)
    })

    it('stay hidden when DSH saves one while the command runs', async () => {
      const task = await shell.start({ run: `echo up; ${until('go')}; ${READ}`, env })
      await shell.printed(task.id, 'up')
      await save('terces 2')
      writeFileSync(join(task.cwd, 'go'), '')
      expect((await shell.call('settled', task.id)).output.stdout).toBe('up\nopen\nopen\n')
    })

    it("are hidden in the task's own directory only by bubblewrap, and it stays in use", async () => {
      const run = `${READ}; touch made && ls made`
      const { output } = await shell.run({ run, env }, { cwd: home })
      expect(output.stdout).toMatch(/open\nopen\nmade\n$/u)
      expect(output.stdout.includes('secret')).toBe(runner === 'landlock-run')
      const listed = await shell.run({ run: 'ls', sandbox: 'read-only' }, { cwd: home })
      expect(listed.output.stdout).toContain('notes')
    })

    it.runIf(runner === 'bwrap')(
      'keep a home inside the directory from being written',
      async () => {
        const run = `(${READ}); mkdir "$H/errand/proofs"; mv data moved; mv "$H" data/moved
        touch made data/made; ls . data`
        const { output } = await shell.run({ run, env }, { cwd: project })
        expect(output.stdout).toBe('open\nopen\n.:\ndata\nmade\n\ndata:\nhome\nmade\n')
        expect(existsSync(join(home, 'errand/proofs'))).toBe(false)
      },
    )

    it('include the log that another host of the home has announced', async () => {
      const cwd = scratchDir({ outsideTemp: true })
      const log = join(cwd, 'nohup.out')
      writeFileSync(log, 'terces\n')
      writeFileSync(join(cwd, 'notes'), 'nepo\n')
      const host = { id: crypto.randomUUID(), url: 'http://127.0.0.1:1', profile: 'web', log }
      onTestFinished(await announceHost(home, host))
      const { output } = await shell.run({ run: `cd "${cwd}"; cat nohup.out notes | rev` })
      expect(output.stdout).toBe('open\n')
    })

    // The output is redirected by a script in the place of Node, which the executable does not use.
    it.runIf(LONG && dshAtLeast('0.1.2') && !dshIsExecutable())(
      'include the file that a host has printed its login address to',
      async () => {
        const log = join(scratchDir({ outsideTemp: true }), 'nohup.out')
        const node = join(dirname(log), 'node')
        writeFileSync(join(dirname(log), 'notes'), 'nepo\n')
        writeFileSync(node, `#!/bin/sh\nexec "${process.execPath}" "$@" >> "${log}"`, {
          mode: 0o755,
        })
        const packages = ['task-store', 'tasks', 'executor-shell', 'control']
        const web = await startShell({ env: sandboxes.env, home, node, packages, profile: 'web' })
        await expect.poll(() => readFileSync(log, 'utf8')).toContain('?token=')
        const run = `cd "${dirname(log)}"; cat nohup.out notes | rev`
        expect((await web.run({ run, sandbox: 'read-only' })).output.stdout).toBe('open\n')
        await web.host.update({ disabled: ['errand-executor-shell'] })
        expect((await shell.run({ run })).output.stdout).toBe('open\n')
        await web.host.stop()
      },
    )
  })

  // The short run does this once, under the sandbox whose processes outlive DSH.
  it.runIf(LONG || confinement === SANDBOXES[0])(
    'is retried, cancelled or followed by a new task only once the processes of a killed host have gone',
    async () => {
      const requests = [{ retry: { attempts: 1 } }, {}, {}]
      const tasks = await Promise.all(requests.map((one) => shell.start({ run: LOCKING }, one)))
      for (const { id } of tasks) await shell.printed(id, 'up')
      const lingering = await startLingering()
      const killed = shell.host
      Object.assign(shell, await startShell({ env: sandboxes.env, home }))
      await killed.kill()

      const retry = async ({ id }) => (await shell.call('settled', id)).output.stdout
      const cancel = async ({ id, cwd }) => {
        await shell.call('cancel', id)
        await shell.call('settled', id)
        return spawnSync('flock', ['-n', 'lock', 'true'], { cwd }).status
      }
      const follow = async ({ id, cwd }) => {
        await expect.poll(() => shell.call('questions', { root: id })).toHaveLength(1)
        return (await shell.run({ run: LOCKING }, { cwd })).output.stdout
      }
      const results = await Promise.all([retry, cancel, follow].map((act, at) => act(tasks[at])))
      expect(results).toEqual(['alone\n', 0, 'alone\n'])
      await expect.poll(() => alive(lingering)).toEqual([])
      expect(readdirSync(join(home, 'errand/commands'))).toEqual([])
    },
  )

  it('leaves no process when the command exits', async () => {
    const task = await shell.run({ run: LINGERING })
    expect(task.output).toEqual({ exitCode: 0, stdout: 'up\n', stderr: '' })
    await expect.poll(() => alive(task)).toEqual([])
  })

  it("leaves no process when it is cancelled, and spares another task's", async () => {
    const other = await shell.start({ run: `echo up; ${until('go')}` })
    await shell.printed(other.id, 'up')
    const task = await startLingering()
    await shell.call('cancel', task.id)
    expect((await shell.call('settled', task.id)).state).toBe('canceled')
    await expect.poll(() => alive(task)).toEqual([])
    writeFileSync(join(other.cwd, 'go'), '')
    expect((await shell.call('settled', other.id)).state).toBe('completed')
  })

  it('lets a cancelled command clean up', async () => {
    const task = await shell.start({
      run: `trap 'echo > cleaned; exit' TERM; echo up; ${until('go')}`,
    })
    await shell.printed(task.id, 'up')
    await shell.call('cancel', task.id)
    await expect.poll(() => readdirSync(task.cwd)).toEqual(['cleaned'])
  })

  it('lets what a command left running clean up', async () => {
    const helper = `trap 'echo > cleaned; exit' TERM; echo > ready; ${until('go')}`
    const task = await shell.run({ run: `(${helper}) & ${until('ready')}; exit 3` })
    expect([task.output.exitCode, readdirSync(task.cwd)]).toEqual([3, ['cleaned', 'ready']])
  })

  it('leaves no process when it times out', async () => {
    const cwd = scratchDir({ outsideTemp: true })
    // An attempt may time out before the command has started, so it is tried until one has.
    const attempt = async () => {
      const task = await shell.run(
        { run: 'sleep 600 & echo $$ $! > pids; wait' },
        { cwd, timeout: '500ms' },
      )
      expect(task.error.code).toBe('timeout')
      return linesOf(task, 'pids')[0].split(' ')
    }
    await expect.poll(attempt).toHaveLength(2)
    const pids = linesOf({ cwd }, 'pids')[0].split(' ')
    await expect.poll(() => running({ cwd }, pids)).toEqual([])
  })

  it.runIf(LONG).each(Object.keys(ENDINGS))(
    'leaves no process on %s of DSH, and then asks what to do',
    async (end) => {
      const task = await startLingering()
      await ENDINGS[end](shell.host)
      await expect.poll(() => alive(task)).toEqual([])
      await shell.host.restart()
      await expect
        .poll(() => shell.call('questions', { root: task.id }))
        .toMatchObject([{ task: task.id, topic: 'recovery' }])
      expect(linesOf(task, 'pids')).toHaveLength(6)
    },
  )
})
