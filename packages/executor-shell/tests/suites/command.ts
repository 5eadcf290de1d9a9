import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it } from 'vitest'
import { linesOf, running, until } from '../shell-host.ts'

const SECRET = 'ghp_0123456789abcdef'

/** What the suite needs of its host. */
export const COMMAND_HOST = {
  env: { DEPLOY_TOKEN: SECRET, TMPDIR: scratchDir() },
  config: {
    'errand-executor-shell': { maxKept: 1000, maxStreamed: 2000 },
    'bash-sandbox': { timeoutMs: 10, maxTimeoutMs: 10 },
  },
}

/** It leaves its host with no sandbox, so it goes last. */
export function commandSuite(shell, sandboxes) {
  it("gives the exit code and each stream of a command that ran in the task's directory", async () => {
    const task = await shell.run({ run: 'pwd; echo warning >&2' })
    expect(task.state).toBe('completed')
    expect(task.output).toStrictEqual({ exitCode: 0, stdout: `${task.cwd}\n`, stderr: 'warning\n' })
  })

  it('fails on an exit code other than 0 and keeps the output, unless failure is allowed', async () => {
    const run = 'echo private; exit 3'
    const output = { exitCode: 3, stdout: 'private\n', stderr: '' }
    const error = {
      code: 'command-failed',
      message: 'The command exited with code 3.',
      retryable: true,
    }
    expect(await shell.run({ run })).toMatchObject({ state: 'failed', error, output })
    expect(await shell.run({ run, allowFailure: true })).toMatchObject({
      state: 'completed',
      output,
    })
  })

  it('reports a command that a signal ended as 128 plus the signal', async () => {
    const { output } = await shell.run({ run: 'kill -KILL $$' })
    expect(output).toEqual({ exitCode: 137, stdout: '', stderr: '' })
  })

  it('shows output while the command runs, with a character that was split between writes', async () => {
    const task = await shell.start({
      run: `printf 'one \\346\\261'; ${until('go')}; printf '\\211'`,
    })
    await shell.printed(task.id, 'one ')
    writeFileSync(join(task.cwd, 'go'), '')
    expect((await shell.call('settled', task.id)).output.stdout).toBe('one 汉')
    expect(await shell.log(task.id)).toBe('one 汉')
  })

  it('passes values as data, whatever they hold', async () => {
    const TEXT = '$(touch made) `touch made` "\'\n汉 *'
    const env = { TEXT, COUNT: 3, NONE: null, LIST: [1, { a: true }], TERM: 'xterm' }
    const task = await shell.run({ run: 'printf "%s|" "$TEXT" $COUNT "$NONE" "$LIST" $TERM', env })
    expect(task.output.stdout).toBe(`${TEXT}|3||[1,{"a":true}]|xterm|`)
    expect(readdirSync(task.cwd)).toEqual([])
  })

  it('passes a large stdin whole, NUL included, and leaves no copy of it', async () => {
    const stdin = '汉\0\r\n'.repeat(500_000)
    const { output } = await shell.run({ run: 'sha256sum', stdin })
    expect(output.stdout).toContain(createHash('sha256').update(stdin).digest('hex'))
    expect((await shell.run({ run: 'true', stdin })).state).toBe('completed')
    expect(readdirSync(shell.host.env.TMPDIR).filter((name) => name.startsWith('errand'))).toEqual(
      [],
    )
  })

  it('gives an empty stdin by default', async () => {
    expect((await shell.run({ run: 'wc -c' })).output.stdout.trim()).toBe('0')
  })

  it('passes a credential only when it is named, and stores it nowhere', async () => {
    expect((await shell.run({ run: 'echo "[$DEPLOY_TOKEN]"' })).output.stdout).toBe('[]\n')
    const task = await shell.start({
      run: `printf "a \${T:0:9}"; ${until('go')}; echo "\${T:9} b"; echo $T | tee seen >&2; exit 1`,
      credentials: { T: 'DEPLOY_TOKEN' },
    })
    await shell.printed(task.id, 'a ')
    writeFileSync(join(task.cwd, 'go'), '')
    const { output } = await shell.call('settled', task.id)
    expect(linesOf(task, 'seen')).toEqual([SECRET])
    expect(output).toEqual({ exitCode: 1, stdout: 'a *** b\n', stderr: '***\n' })
    expect(await shell.log(task.id)).toBe('a *** b\n')
    const stored = readdirSync(join(shell.host.home, 'errand'), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
      .join('')
    expect(stored).toContain('a *** b')
    expect(stored + shell.host.output).not.toContain(SECRET.slice(0, 9))
  })

  it('names a missing credential, runs nothing, and finds it once it is set', async () => {
    const settings = { run: 'touch ran; echo ${#LATER}', credentials: ['LATER'] }
    const task = await shell.run(settings)
    expect(task.error).toMatchObject({
      code: 'credential-missing',
      message: expect.stringContaining('LATER'),
    })
    expect(existsSync(join(task.cwd, 'ran'))).toBe(false)
    await shell.host.evaluate((ctx) => ctx.credentials.set('LATER', 'four'))
    expect((await shell.run(settings)).output.stdout).toBe('4\n')
  })

  it('bounds what it keeps and streams, and says so', async () => {
    const task = await shell.run({ run: 'seq 1000000' })
    expect(task.output.truncated).toBe(true)
    expect(task.output.stdout).toMatch(
      /^1\n2\n.{496}\n\[6887896 characters were cut here\.\]\n.{500}$/su,
    )
    expect(task.output.stdout).toMatch(/\n1000000\n$/u)
    expect(await shell.log(task.id)).toMatch(
      /^.{2000}\n\[Live output was cut after 2000 [^\n]*\n$/su,
    )
  })

  it('keeps output that is not text', async () => {
    expect((await shell.run({ run: "printf 'a\\0b\\377'" })).output.stdout).toBe('a\0b\ufffd')
  })

  it.each([
    [{ run: ' ' }, 'run: expected a command'],
    [{ run: 'echo \0' }, 'run: holds a NUL'],
    [{ run: 'true', env: { DIFF: 'a\0' } }, 'env.DIFF: holds a NUL'],
    [{ run: 'true', env: { DIFF: '汉'.repeat(50_000) } }, /env.DIFF: is 150000 bytes.*stdin/u],
    [{ run: 'true', env: { 'A=B': '' } }, 'env.A=B: expected a name'],
    [{ run: 'true', env: { A: '' }, credentials: ['A'] }, 'env.A: is set by credentials too'],
    [{ run: 'true', sandbox: 'none' }, 'danger-full-access'],
    [{ run: 'true', timeout: '1s' }, 'timeout'],
  ])('refuses settings that cannot work, with the cause (%#)', async (settings, cause) => {
    await expect(shell.start(settings)).rejects.toThrow(cause)
  })

  it('takes the largest variable that it allows, and says when all of them are too much', async () => {
    const value = 'x'.repeat(128_000)
    expect((await shell.run({ run: 'echo ${#A}', env: { A: value } })).output.stdout).toBe(
      '128000\n',
    )
    for (const settings of [{ run: `${value}x` }, { run: 'true', env: { A: `${value}x` } }])
      await expect(shell.start(settings)).rejects.toThrow('128001 bytes')
    const env = Object.fromEntries(Array.from({ length: 55 }, (_, index) => [`V${index}`, value]))
    const { error } = await shell.run({ run: 'true', env })
    expect(error).toMatchObject({ code: 'command-not-started', retryable: false })
    expect(error.message).toContain('Pass large values in stdin')
  })

  it('names a directory that is missing at the start, or by the time the command is to run', async () => {
    const cwd = join(scratchDir(), 'nowhere')
    await expect(shell.start({ run: 'true' }, { cwd })).rejects.toThrow(`${cwd} does not exist`)
    const retry = { attempts: 2, delay: '1ms' }
    const removing = { run: 'rmdir "$PWD"; exit 1', sandbox: 'danger-full-access' }
    expect((await shell.run(removing, { retry })).error.code).toBe('directory-not-found')
  })

  it("runs a task with no directory in an empty one of its own, not in DSH's", async () => {
    const task = await shell.run({ run: 'ls -A; touch made; pwd' }, { cwd: undefined })
    expect(task.output.stdout).toBe(`${join(await shell.call('folder', task.id), 'shell')}\n`)
  })

  it('ends its commands when it is unloaded, and asks before it runs one again', async () => {
    const task = await shell.start({ run: `echo $$ >> runs; echo up; ${until('go')}` })
    await shell.printed(task.id, 'up')
    expect(running(task, linesOf(task, 'runs'))).toHaveLength(1)
    await shell.host.update({ disabled: ['errand-executor-shell'] })
    await expect.poll(() => running(task, linesOf(task, 'runs'))).toEqual([])
    const kinds = await shell.host.evaluate((ctx) =>
      ctx.errandTasks.executors().map((one) => one.kind),
    )
    expect(kinds).not.toContain('shell')
    await shell.host.update({ disabled: [] })
    await expect
      .poll(() => shell.call('questions'))
      .toMatchObject([{ task: task.id, topic: 'recovery' }])
    expect(linesOf(task, 'runs')).toHaveLength(1)
  })

  it("outlasts the most that DSH's own shell service gives a command", async () => {
    const longest = (ctx) => ctx.shell.resolve({ command: 'true', timeoutMs: 1e9 }).timeoutMs
    expect(await shell.host.evaluate(longest)).toBe(10)
    const { output } = await shell.run({ run: 'sleep 1; echo done' })
    expect(output).toEqual({ exitCode: 0, stdout: 'done\n', stderr: '' })
  })

  it('outlasts the TMOUT by which a server logs idle shells out', async () => {
    await shell.host.evaluate(() => void (process.env.TMOUT = '1'))
    const { output } = await shell.run({ run: 'sleep 2; echo $TMOUT' })
    await shell.host.evaluate(() => delete process.env.TMOUT)
    expect(output).toEqual({ exitCode: 0, stdout: '1\n', stderr: '' })
  })

  it('runs nothing when the sandbox cannot start, even if failure is allowed', async () => {
    // It passes DSH's probe, which runs `true`, and fails from then on.
    const bwrap = 'case "$*" in *" -- true") exit 0; esac; echo "bwrap: no namespace" >&2; exit 1'
    await sandboxes.choose(shell.host, { bwrap })
    const task = await shell.run({ run: 'touch ran', allowFailure: true })
    expect(task.error).toMatchObject({ code: 'sandbox-unavailable', retryable: false })
    expect(task.error.message).toContain('bwrap: no namespace')
    expect(readdirSync(task.cwd)).toEqual([])
  })

  it('runs nothing confined on a machine with no sandbox, and says what to install', async () => {
    await shell.host.evaluate((ctx) => void (ctx.sandbox.internals.chain = []))
    await sandboxes.choose(shell.host, { bwrap: 'exit 1' })
    const task = await shell.run({ run: 'touch ran' })
    expect([task.error.code, readdirSync(task.cwd)]).toEqual(['sandbox-unavailable', []])
    expect(task.error.message).toContain('Install bubblewrap')
    expect((await shell.run({ run: 'true', sandbox: 'danger-full-access' })).state).toBe(
      'completed',
    )
  })
}
