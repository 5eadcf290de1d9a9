import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Exported } from '@dsh-errand/knj-compat'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { Command } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { noteLines } from './notes.ts'
import { referenceTo } from '../workflows/reference.ts'

interface ExportFlags {
  out?: string
  overwrite?: boolean
}

async function exportTo(cli: Cli, typed: string, flags: ExportFlags): Promise<void> {
  const host = await cli.connect()
  const request = { ...referenceTo(cli, typed), cwd: cli.cwd }
  const { fileName, text, misfits, notes } = await host.call<Exported>('workflows.export', request)
  if (text === null) {
    const lines = [`${typed} was not exported.`, ...noteLines('does not fit', misfits)]
    cli.print({ ok: false, file: null, misfits, notes }, lines.join('\n'))
    cli.exitCode = EXIT.failed
    return
  }
  const dir = cli.resolve(flags.out ?? '.')
  const file = join(dir, fileName)
  await mkdir(dir, { recursive: true })
  await writeFile(file, text, { flag: flags.overwrite ? 'w' : 'wx' }).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error
    throw new ErrandError('file-exists', `${file} exists. Add --overwrite to replace it.`)
  })
  const lines = [`Wrote ${file}`, ...noteLines('differs', notes)]
  cli.print({ ok: true, file, misfits, notes }, lines.join('\n'))
}

export function exportCommand(cli: Cli): Command {
  return new Command('export')
    .description('write a workflow as a .workflow.json file, or name the steps that do not fit')
    .argument('<workflow>', 'a file or an id')
    .option('--out <dir>', 'the folder to write to (default: here)')
    .option('--overwrite', 'replace the file if it exists')
    .action((workflow: string, flags: ExportFlags) => exportTo(cli, workflow, flags))
}
