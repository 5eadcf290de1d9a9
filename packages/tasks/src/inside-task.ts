/** The environment of a process that a task starts, for executors and for `errand`. */

/** Holds a task's id in its commands and its agent's shells, so that `errand` knows where it runs. */
export const TASK_ENV = 'ERRAND_TASK'

/** Laid over the environment that DSH gives a process. An undefined value removes the variable. */
export type Overrides = Record<string, string | undefined>

/** Marks a process as a task's, and keeps the named credentials from it. */
export function taskEnvironment(task: string, credentials: string[]): Overrides {
  const inherited = credentials.filter((name) => Object.hasOwn(process.env, name))
  return { ...Object.fromEntries(inherited.map((name) => [name, undefined])), [TASK_ENV]: task }
}
