/**
 * The single packages that `npm test` builds and tries: those of a server alone. To build them all
 * takes most of a minute, which is left to `test:long`.
 */
export const SAMPLE = ['task-store', 'tasks', 'executor-agent', 'a2a-server']
