/**
 * What a provider builds on. `Transaction` is the meaning of a commit, on any database. `Committer`
 * is a whole commit loop, for a database that answers at once and has one writing process.
 */
export { Committer, type Tables } from './committer.ts'
export { callListener, invalidBatch, storeClosed } from './errors.ts'
export { handBack } from './hand-back.ts'
export { subjectOf } from './logic/changes.ts'
export {
  type Candidate,
  choose,
  HAND_OUT_LIMIT,
  SlotCounts,
  type WorkerOffer,
} from './logic/choose.ts'
export { type CountStep, countSteps, returnedBy } from './logic/plan.ts'
export { type QueuePhase, type TaskContent, type TaskRow, toStoredTask } from './logic/row.ts'
export { foldForSearch, searchWords } from './logic/search.ts'
export type * from './logic/snapshot.ts'
export { fromStatus, type Status, statusesOf, UNFINISHED } from './logic/status.ts'
export { Transaction } from './logic/transaction.ts'
export { provideStore } from './provide-store.ts'
