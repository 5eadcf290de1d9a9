/**
 * Runs `start` whenever a condition becomes true, and what it returns when that ends. `follow`
 * reports the condition, and gives the way to stop doing so.
 */
export function runWhile(
  follow: (report: (holds: boolean) => void) => () => void,
  start: () => () => void,
): () => void {
  let stop: (() => void) | undefined
  const report = (holds: boolean) => {
    if (holds) {
      stop ??= start()
    } else {
      stop?.()
      stop = undefined
    }
  }
  const unfollow = follow(report)
  return () => {
    unfollow()
    report(false)
  }
}
