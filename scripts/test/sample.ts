/**
 * The single packages that `npm test` builds and tries: those of a server alone. Each takes seconds
 * to build with its types, so only `test:long` builds them all.
 */
export const SAMPLE = ['task-store', 'tasks', 'executor-agent', 'a2a-server']
