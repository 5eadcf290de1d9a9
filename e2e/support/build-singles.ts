import { build } from '../../scripts/build/build.ts'
import { SAMPLE } from '../../scripts/test/sample.ts'
import { fullBundle, packageNamed, published } from '../../scripts/workspace.ts'
import { isLong } from '../size.ts'

export const builtPackages = isLong ? published() : [fullBundle, ...SAMPLE.map(packageNamed)]

export const setup = () => build(builtPackages)
