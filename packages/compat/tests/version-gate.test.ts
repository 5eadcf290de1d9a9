import { expect, test } from 'vitest'
import { unmetRanges } from '../src/version-gate.ts'

const declaring = (engines, peerDependencies) => ({ engines, peerDependencies })

test('engines.dsh decides alone, and prereleases count', () => {
  const peers = { '@deepseek-ai/dsh-tools': '^0.1.0-rc.8', '@deepseek-ai/cordis': '^9' }
  expect(unmetRanges(declaring({}, peers), '0.1.5-rc.1')).toEqual([])
  expect(unmetRanges(declaring({}, peers), '0.2.1-rc.2')).toEqual(['@deepseek-ai/dsh-tools'])
  expect(unmetRanges(declaring({ dsh: '>=0.2.0' }, peers), '0.2.1-rc.2')).toEqual([])
  expect(unmetRanges(declaring({ dsh: '>=0.2.0' }, peers), '0.1.5-rc.1')).toEqual(['engines.dsh'])
})
