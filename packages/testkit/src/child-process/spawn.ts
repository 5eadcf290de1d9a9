import { spawn } from 'node:child_process'
import { onCleanUp } from '../clean-up.ts'
import type { ProbeRequest, ProbeResponse } from './probe.ts'

export interface Exit {
  code: number | null
  signal: NodeJS.Signals | null
}

export interface HostProcess {
  readonly pid: number | undefined
  readonly exited: Promise<Exit>
  /** Asks the probe. Rejects, with all that the host printed, if it exits first. */
  ask<T>(request: ProbeRequest): Promise<T>
  /** Waits for the boot, and gives the web app's address. A host with a failed row is ended. */
  ready(): Promise<string | undefined>
  end(signal: NodeJS.Signals): Promise<Exit>
}

interface SpawnOptions {
  command: [string, ...string[]]
  cwd: string
  env: NodeJS.ProcessEnv
  onOutput(text: string): void
}

/** One run of DSH, from its start to its exit. */
export function spawnHost(launch: SpawnOptions): HostProcess {
  const { command, cwd, env } = launch
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })

  let output = ''
  const print = (text: string) => {
    output += text
    launch.onOutput(text)
  }
  child.stdout?.setEncoding('utf8').on('data', print)
  child.stderr?.setEncoding('utf8').on('data', print)
  child.on('error', (error) => print(`${error.message}\n`))

  onCleanUp(() => child.kill('SIGKILL'))
  const exited = new Promise<Exit>((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal }))
  })

  let lastId = 0
  const waiting = new Map<number, (response: ProbeResponse) => void>()
  child.on('message', (response: ProbeResponse) => waiting.get(response.id)?.(response))

  async function send(request: ProbeRequest): Promise<ProbeResponse> {
    const id = ++lastId
    const answered = new Promise<ProbeResponse>((resolve) => waiting.set(id, resolve))
    // A send fails only when the host has gone, which the race reports.
    child.send({ id, ...request }, () => {})
    const first = await Promise.race([answered, exited])
    waiting.delete(id)
    if ('id' in first) return first
    throw new Error(`DSH exited (${first.signal ?? first.code}):\n${output}`)
  }

  function end(signal: NodeJS.Signals): Promise<Exit> {
    child.kill(signal)
    return exited
  }

  return {
    pid: child.pid,
    exited,
    end,
    async ask<T>(request: ProbeRequest) {
      const { value, error } = await send(request)
      if (error) throw Object.assign(new Error(), error)
      return value as T
    },
    async ready() {
      const { value, error } = await send({ type: 'ready' })
      if (!error) return value as string | undefined
      await end('SIGKILL')
      throw new Error(`${error.message}\n${output}`)
    },
  }
}
