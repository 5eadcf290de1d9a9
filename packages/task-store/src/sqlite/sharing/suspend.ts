import { setImmediate as nextTurn } from 'node:timers/promises'

/**
 * Holds Ctrl-Z up until `letGo` has resolved. `goOn` is called once the process runs again. The
 * returned function undoes this.
 */
export function aroundSuspend(letGo: () => Promise<void>, goOn: () => void): () => void {
  let isWanted = false
  let isUndone = false
  const onContinue = () => (isWanted = false)
  const suspend = () => {
    process.off('SIGTSTP', onStop)
    // With no listener, the signal does what it would have done, and this returns after `fg`.
    if (isWanted && process.listenerCount('SIGTSTP') === 0) process.kill(process.pid, 'SIGTSTP')
    isWanted = false
    if (!isUndone) process.on('SIGTSTP', onStop)
    goOn()
  }
  function onStop(): void {
    isWanted = true
    letGo().then(nextTurn).then(suspend, suspend)
  }
  process.on('SIGTSTP', onStop).on('SIGCONT', onContinue)
  return () => {
    isUndone = true
    process.off('SIGTSTP', onStop).off('SIGCONT', onContinue)
  }
}
