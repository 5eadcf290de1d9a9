import { readFileSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { findDsh } from '@dsh-errand/dsh-install'
import type { Cli } from './cli.ts'

/** That of the package which this code is in. */
export function ownVersion(): string {
  const manifest = findPackageJSON(import.meta.url) ?? ''
  const { version }: { version: string } = JSON.parse(readFileSync(manifest, 'utf8'))
  return version
}

/** `errand --version`: Errand's, and that of the DSH it would boot. */
export async function printVersion(cli: Cli, isDshNamed: boolean): Promise<void> {
  const version = ownVersion()
  const dsh = await (isDshNamed ? cli.dsh() : findDsh(cli.home).catch(() => null))
  const lines = [version, ...(dsh ? [`DSH ${dsh.version} (${dsh.command.at(-1)})`] : [])]
  cli.print({ version, dsh }, lines.join('\n'))
}
