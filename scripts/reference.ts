/** `npm run reference`: writes docs/reference from the schemas of config, workflows, operations and flags. */
import { writeFileSync } from 'node:fs'
import { build } from './build/build.ts'
import { referencePages } from './reference/pages.ts'
import { fullBundle } from './workspace.ts'

await build([fullBundle])
for (const { file, text } of await referencePages()) writeFileSync(file, text)
