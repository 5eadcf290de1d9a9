/** Finds the installs of DSH, and records which one ran on a home. */

// Recognising an install, and the DSH that this process is.
export { dshAt, noteRunningDsh } from './inspect.ts'

// Which DSH has run on a home.
export { readDshRecord, recordDsh, type Dsh } from './record.ts'

// Choosing the DSH to boot on a home.
export { findDsh } from './find.ts'
