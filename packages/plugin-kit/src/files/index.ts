/** Paths and files. */

// DSH's home, and paths with `~`.
export { dshHome, resolvePath } from './home.ts'

// Where a path really leads.
export { contains, realLocation } from './paths.ts'

// Safe names for files from outside.
export { safeName, uniqueName } from './file-name.ts'

// Writing a file whole or not at all.
export { writeAtomically } from './write.ts'

// The error of a full disk.
export { explainDiskError } from './disk-error.ts'
