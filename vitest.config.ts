import { delimiter, join } from 'node:path'
import { defaultExclude, defineConfig } from 'vitest/config'
import { DEFAULT_RELEASE, SHORT_MATRIX } from './scripts/dsh/releases.ts'
import { testEnv } from './scripts/dsh/test-env.ts'

// `npm run test:long` sets this. It adds the *.long.test.ts files, and other tests read it to
// run their full matrices.
const long = process.env.ERRAND_LONG === '1'

// The one release of DSH to run on, such as 0.1.5-rc.1 or 0.2.1-rc.2-exe. Without it the tests run
// on the default release, and those in e2e/hosts on the others too.
const named = process.env.ERRAND_DSH || undefined
delete process.env.ERRAND_DSH
const release = named ?? DEFAULT_RELEASE
const others = named ? [] : SHORT_MATRIX.filter((other) => other !== release)

const project = (name: string, test: object) => ({
  extends: true as const,
  test: { name, ...test },
})

const bootsDsh = '*.dsh{,.long}.test.ts'

// Only these need single packages built, which takes far longer than the bundles.
const ofSinglePackages = 'e2e/{compat,packages,providers,subsets}.*test.ts'
const clusterCampaign = 'e2e/cluster.long.test.ts'
const globalSetup = 'e2e/support/build.ts'

// Projects start in the order of their names. These short files come last, to fill the other workers.
const withoutDsh = project('without DSH', {
  include: ['packages/*/tests/**/*.test.ts'],
  exclude: [`**/${bootsDsh}`],
  env: {
    TESTKIT_NO_DSH: 'Only a file named *.dsh.test.ts or *.dsh.long.test.ts may use DSH.',
    PATH: [join(import.meta.dirname, 'scripts/test/no-dsh'), process.env.PATH].join(delimiter),
  },
})

const withDsh = [
  project('packages', {
    include: [`packages/*/tests/**/${bootsDsh}`],
    exclude: ['packages/sidebar/**'],
  }),
  project('sidebar', {
    include: [`packages/sidebar/tests/**/${bootsDsh}`],
    globalSetup: 'packages/sidebar/tests/support/build.ts',
  }),
  project('e2e', {
    include: ['e2e/**/*.test.ts'],
    exclude: [ofSinglePackages, clusterCampaign],
    globalSetup,
  }),
  project('cluster', {
    include: [clusterCampaign],
    globalSetup,
    // At full size its three hosts and its database need the whole machine, so it runs last, alone.
    sequence: { groupOrder: release === DEFAULT_RELEASE ? 1 : 0 },
  }),
  project('single packages', {
    include: [ofSinglePackages],
    globalSetup: 'e2e/support/build-singles.ts',
  }),
  ...others.map((other) =>
    project(other, { include: ['e2e/hosts/*.test.ts'], globalSetup, env: testEnv(other) }),
  ),
]

export default defineConfig({
  test: {
    projects: release === DEFAULT_RELEASE ? [withoutDsh, ...withDsh] : withDsh,
    exclude: [
      ...defaultExclude,
      ...(long ? [] : ['**/*.long.test.ts']),
      // These pin their own DSH, or do not depend on its release.
      ...(release === DEFAULT_RELEASE ? [] : ['**/*.once.*']),
    ],
    setupFiles: ['vitest.setup.ts'],
    env: testEnv(release),
    // Node runs the sources as they are, and keeps what it has compiled. The sidebar's need a build.
    server: {
      deps: {
        external: [/\/packages\/(?!sidebar\/)[^/]+\/src\/.*\.ts$/],
      },
    },
    // One more than two cores, since tests also wait.
    maxWorkers: 3,
    // These only bound a failure: tests wait on conditions, and a busy machine must not fail them.
    testTimeout: long ? 900_000 : 120_000,
    hookTimeout: long ? 900_000 : 120_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
})
