import { dshAtLeast, scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { compose, layerOf, openEngine } from '../src/engine.ts'
import { readManifest } from '../src/manifest.ts'
import { unmetRanges } from '../src/version-gate.ts'
import { installed } from './engine.ts'
import { writeFiles } from './plugin-files.ts'

const RANGES = [
  '>=0.1.0-rc.8 <0.3.0-0',
  '^0.1.0-rc.8',
  '^0.2.0',
  '>=0.2.1',
  '<0.2.1',
  '*',
  '',
  ' ',
  'latest',
  'workspace:*',
  'workspace:^0.2.0',
  'catalog:',
]
const PEERS = ['dsh', 'dsh-tools', 'dshx', 'cordis'].map((name) => `@deepseek-ai/${name}`)

const declaring = (engines, peerDependencies) => ({ engines, peerDependencies })

test.runIf(dshAtLeast('0.2.1'))(
  "the rule for a DSH with no gate is that of this DSH's gate",
  async () => {
    const manifests = RANGES.flatMap((range) => [
      declaring({ dsh: range }, {}),
      declaring({ dsh: range }, { [PEERS[0]]: '<0.0.1' }),
      ...PEERS.map((peer) => declaring({ node: '<1' }, { [peer]: range })),
    ]).map((declared) => {
      const files = { 'package.json': { name: 'plugin', version: '1.0.0', ...declared } }
      return readManifest(writeFiles(scratchDir(), files))
    })
    const engine = await openEngine(installed)
    const { layers } = await compose(engine, { layers: manifests.map(layerOf) })
    const ours = manifests.map((manifest) => unmetRanges(manifest, engine.version))
    expect(layers.map(({ unmet }) => unmet)).toEqual(ours)
    // Only the engine's own gate gives a refusal.
    expect(layers.map(({ refusal }) => refusal !== undefined)).toEqual(
      ours.map((unmet) => unmet.length > 0),
    )
  },
)
