import { delimiter, dirname, join } from 'node:path'
import { root } from '../workspace.ts'
import { DEFAULT_RELEASE, EXECUTABLE, installRelease } from './releases.ts'

/** The variables that make tests run on a release, which is fetched if it is not there. */
export function testEnv(release: string): Record<string, string> {
  const { ERRAND_BWRAP: bwrap, PATH = '' } = process.env
  // The executable has no Landlock launcher, so its sandbox needs bubblewrap.
  const needed = bwrap && release.endsWith(EXECUTABLE) ? [dirname(bwrap)] : []
  return {
    TESTKIT_DSH: installRelease(release),
    ERRAND_OTHER_RELEASE: release === DEFAULT_RELEASE ? '0' : '1',
    PATH: [...needed, PATH].join(delimiter),
    DSH_TELEMETRY_DISABLED: '1',
    NODE_COMPILE_CACHE: join(root, 'node_modules', '.cache', 'compiled'),
  }
}

/** Makes the hosts that a script starts run on the default release, unless `TESTKIT_DSH` is set. */
export function useDefaultRelease(): void {
  process.env.TESTKIT_DSH ||= installRelease(DEFAULT_RELEASE)
}
