const chores: (() => unknown)[] = []

/** Newest first, so that a host ends before its home is removed. */
function takeChores(): (() => unknown)[] {
  process.off('exit', atExit)
  return chores.splice(0).toReversed()
}

function atExit(): void {
  for (const chore of takeChores()) chore()
}

/**
 * Ends the hosts that still run and removes the scratch folders. It runs when the process exits;
 * call it after each test file if the runner ends its workers by a signal, as vitest does. Only a
 * host in this process makes it wait.
 */
export async function cleanUp(): Promise<void> {
  for (const chore of takeChores()) {
    const pending = chore()
    if (pending instanceof Promise) await pending
  }
}

export function onCleanUp(chore: () => unknown): void {
  if (chores.push(chore) === 1) process.on('exit', atExit)
}
