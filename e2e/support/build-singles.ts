import { build } from '../../scripts/build/build.ts'
import { published } from '../../scripts/workspace.ts'

export const setup = () => build(published())
