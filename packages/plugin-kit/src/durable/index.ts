/** Working through what a store holds. */

// A wall clock that may leap.
export { hasCome, leaptOver, olderThan } from './clock.ts'

// Ids that sort by time.
export { newId } from './id.ts'

// Reading a long list a page at a time.
export { paged, scanChildren, scanRecords } from './pages.ts'

// A pass over the store that callers share.
export { SharedPass } from './shared-pass.ts'

// Work that takes turns by key.
export { KeyedMutex } from './keyed-mutex.ts'

// A loop that does what is due, and sleeps until it is woken.
export { WorkLoop, type NextStep } from './work-loop.ts'
