/** An agent's commands outlive a DSH that is killed. On Linux their environment shows whose they are. */
import { readdir, readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf } from '@dsh-errand/plugin-kit'
import { TASK_ENV } from '@dsh-errand/tasks/inside-task'
import pLimit from 'p-limit'

const GRACE_MS = 2000
const POLL_MS = 50
/** A read takes several turns of the event loop, which one after another is seconds on a busy host. */
const READS_AT_ONCE = 64

async function belongsTo(task: string, pid: number): Promise<boolean> {
  // Those of other users cannot be read, and any may have gone by now.
  const environment = await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '')
  return environment.split('\0').includes(`${TASK_ENV}=${task}`)
}

async function processesOf(task: string, signal: AbortSignal): Promise<number[]> {
  const pids = (await readdir('/proc')).map(Number).filter((pid) => pid > 0 && pid !== process.pid)
  const belongs = await pLimit(READS_AT_ONCE).map(pids, (pid) => {
    signal.throwIfAborted()
    return belongsTo(task, pid)
  })
  return pids.filter((_, index) => belongs[index])
}

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal)
    } catch (error) {
      if (codeOf(error) !== 'ESRCH') throw error
    }
  }
}

/** Ends the processes that the task's agent has left running, and resolves once they have gone. */
export async function endLeftovers(task: string, signal: AbortSignal): Promise<void> {
  if (process.platform !== 'linux') return
  let left = await processesOf(task, signal)
  signalAll(left, 'SIGTERM')
  const deadline = performance.now() + GRACE_MS
  while (left.length > 0) {
    await sleep(POLL_MS, undefined, { signal })
    left = await processesOf(task, signal)
    if (performance.now() > deadline) signalAll(left, 'SIGKILL')
  }
}
