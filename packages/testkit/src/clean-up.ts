const cleanUps: (() => unknown)[] = []

/** Newest first, so that a host ends before its home is removed. */
function takeCleanUps(): (() => unknown)[] {
  process.off('exit', atExit)
  return cleanUps.splice(0).toReversed()
}

function atExit(): void {
  for (const step of takeCleanUps()) step()
}

/**
 * Ends the hosts that still run and removes the scratch folders. It runs when the process exits;
 * call it after each test file if the runner ends its workers by a signal, as vitest does. Only a
 * host in this process makes it wait.
 */
export async function cleanUp(): Promise<void> {
  for (const step of takeCleanUps()) {
    const pending = step()
    if (pending instanceof Promise) await pending
  }
}

export function onCleanUp(step: () => unknown): void {
  if (cleanUps.push(step) === 1) process.on('exit', atExit)
}
