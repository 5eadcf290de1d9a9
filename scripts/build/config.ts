import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { InlineConfig, Rolldown } from 'tsdown'
import { fullBundle, root, type Package } from '../workspace.ts'

/** A module named `*.inline.ts` is run by the build, which keeps only the data that it exports. */
const inlineData: Rolldown.Plugin = {
  name: 'inline-data',
  load: {
    filter: { id: /\.inline\.ts$/ },
    async handler(id) {
      const { default: data } = await import(pathToFileURL(id).href)
      return `export default ${JSON.stringify(data)}`
    },
  },
}

/** Libraries are inlined, so the output may import nothing but Node's modules and its peers. */
function shared({ dir, peerDependencies = {} }: Package): InlineConfig {
  return {
    config: false,
    cwd: dir,
    tsconfig: join(root, 'tsconfig.json'),
    outDir: 'lib',
    // A running host may yet load a chunk of the build before. `npm run pack` starts afresh.
    clean: false,
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    deps: {
      neverBundle: /^@deepseek-ai\//,
      onlyBundle: false,
      onlyImport: Object.keys(peerDependencies),
    },
    inputOptions: (options) => ({ ...options, plugins: [inlineData, options.plugins] }),
    outputOptions: { chunkFileNames: 'chunks/[name]-[hash].js' },
    checks: { pluginTimings: false },
    logLevel: 'warn',
    failOnWarn: true,
    report: false,
  }
}

/** zod names its CommonJS declarations first. Only the ES ones beside them can be inlined. */
const esDeclarations: Rolldown.Plugin = {
  name: 'es-declarations',
  resolveId: {
    order: 'pre',
    filter: { id: /^zod/ },
    async handler(id, importer) {
      const found = await this.resolve(id, importer)
      return found && { ...found, id: found.id.replace(/\.d\.cts$/, '.d.ts') }
    },
  },
}

/** A single package: one file and its types for each source file that it exports. */
function packageConfig(source: Package): InlineConfig {
  const entry: Record<string, string> = {}
  for (const file of Object.values(source.exports)) {
    const match = file?.match(/^\.\/src\/(.+)\.ts$/)
    if (match?.[1]) entry[match[1]] = match[0]
  }
  return {
    ...shared(source),
    entry,
    // `sharedDeclarations` gives the types. Of the generators, only this one starts no compiler.
    dts: { generator: 'oxc' },
    inputOptions: (options) => ({
      ...options,
      plugins: [inlineData, esDeclarations, options.plugins],
    }),
  }
}

/** A bundle: all its plugins in one build, so that they share one copy of each library. */
function bundleConfig(source: Package): InlineConfig {
  const copy = source.name === fullBundle.name ? [join(root, 'packages/metrics/alerts.yml')] : []
  return { ...shared(source), entry: 'src/*.ts', dts: false, copy }
}

export function configOf(source: Package): InlineConfig {
  return basename(dirname(source.dir)) === 'bundles' ? bundleConfig(source) : packageConfig(source)
}
