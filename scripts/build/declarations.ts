/** The types of all packages come from one run of the compiler, since each run takes seconds. */
import { spawnSync } from 'node:child_process'
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Rolldown } from 'tsdown'
import { root } from '../workspace.ts'

/**
 * Gives each source file's declarations, by the path that they would have beside it. The compiler
 * leaves out a file whose types it cannot name, which matters only if a package exports them.
 */
function emitDeclarations(): { files: Map<string, string>; printed: string } {
  const outDir = mkdtempSync(join(tmpdir(), 'errand-types-'))
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck']
  const args = [tsc, '-p', root, ...emit, '--rootDir', root, '--outDir', outDir]
  try {
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
    const files = globSync('packages/**/*.d.ts', { cwd: outDir }).map(
      (file) => [join(root, file), readFileSync(join(outDir, file), 'utf8')] as const,
    )
    return { files: new Map(files), printed: stdout + stderr }
  } finally {
    rmSync(outDir, { recursive: true, force: true })
  }
}

/** Answers in place of tsdown's generator. The compiler runs when a build first asks for types. */
export function sharedDeclarations(): Rolldown.Plugin {
  let emitted: ReturnType<typeof emitDeclarations> | undefined
  return {
    name: 'shared-declarations',
    load: {
      order: 'pre',
      filter: { id: { include: /\.d\.ts$/, exclude: /[\\/]node_modules[\\/]/ } },
      handler(id) {
        const { files, printed } = (emitted ??= emitDeclarations())
        return files.get(id) ?? this.error(`The compiler gave no ${id}.\n${printed}`)
      },
    },
  }
}
