import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { dshBin, hostEnv, scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished } from 'vitest'

export const bin = fileURLToPath(new URL('../src/bin.ts', import.meta.url))

export const long = process.env.ERRAND_LONG === '1'

/** The entry of a package that one of the installed DSH's bundles depends on. */
export function resolveInDsh(bundle, name) {
  const testkit = createRequire(import.meta.resolve('@dsh-errand/testkit'))
  const dsh = createRequire(testkit.resolve('@deepseek-ai/dsh/package.json'))
  return createRequire(dsh.resolve(`${bundle}/package.json`)).resolve(name)
}

/** The environment for a home that no DSH has run on, with the tests' DSH as `dsh` on the PATH. */
export function envFor(home, dsh = dshBin()) {
  const folder = scratchDir()
  symlinkSync(dsh, join(folder, 'dsh'))
  return { ...hostEnv(home), PATH: folder + delimiter + process.env.PATH }
}

/** Starts the command with no terminal. `ended` gives its exit code and what it printed. */
export function startErrand(args, options) {
  const child = spawn(process.execPath, [bin, ...args], { ...options, stdio: 'pipe' })
  onTestFinished(() => child.kill('SIGKILL'))
  const printed = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text))
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }))
  return { child, printed, ended }
}

export const errand = (args, options) => startErrand(args, options).ended

/** Starts the command in a real terminal, by the library that DSH uses for its own. */
export function startInTerminal(args, options) {
  const local = resolveInDsh('@deepseek-ai/dsh-base', '@deepseek-ai/dsh-subprocess-local')
  const terminal = createRequire(local)('node-pty').spawn(process.execPath, [bin, ...args], options)
  onTestFinished(() => terminal.kill('SIGKILL'))
  let screen = ''
  let read = 0
  terminal.onData((text) => (screen += text))
  const see = async (text) => {
    await expect.poll(() => screen.slice(read)).toContain(text)
    read = screen.indexOf(text, read) + text.length
  }
  return {
    pid: terminal.pid,
    see,
    async type(prompt, keys) {
      await see(prompt)
      terminal.write(keys)
    },
    exitCode: new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode))),
  }
}
