import { report } from '@dsh-errand/plugin-kit/plugin'
import { name } from './config.ts'

/** For a mistake in the set-up, which every request would run into again. */
export function reportingOnce(): (message: string) => void {
  const reported = new Set<string>()
  return (message) => {
    if (!reported.has(message)) report(name, message)
    reported.add(message)
  }
}
