/** The choice of a DSH on a machine that has no pip, and has fetched no release. */
import { scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_RELEASE, NPM_RELEASE } from '../scripts/dsh/releases.ts'
import { chooseDsh } from '../scripts/start/choose-dsh.ts'

vi.mock('../scripts/workspace.ts', async (original) => ({
  ...(await original()),
  root: (await import('@dsh-errand/testkit')).scratchDir(),
}))

test('a new home gets the release from npm and says why, and a named release is refused', async () => {
  vi.stubEnv('PATH', scratchDir())
  const told = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => [vi.unstubAllEnvs(), told.mockRestore()])
  expect((await chooseDsh(scratchDir(), undefined)).version).toBe(NPM_RELEASE)
  expect(told.mock.calls).toEqual([[expect.stringMatching(/has no pip\. Running DSH .* instead/u)]])
  await expect(chooseDsh(scratchDir(), DEFAULT_RELEASE)).rejects.toMatchObject({ code: 'no-pip' })
})
