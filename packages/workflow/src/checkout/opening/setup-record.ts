/** What a clone's `setup` has done. It lies beside the clone, where no sandboxed step can write. */
import { join } from 'node:path'
import { textOf } from '../../fs/read.ts'
import { replaceFile } from '../../fs/write.ts'
import type { Checkout } from '../plan.ts'

interface SetupRecord {
  isComplete: boolean
  /** The id of each file that it put a credential in, by path. */
  hidden: Record<string, string>
}

const fileOf = ({ home }: Checkout) => join(home, 'setup.json')

export async function readSetup(checkout: Checkout): Promise<SetupRecord> {
  const text = await textOf(fileOf(checkout))
  return text ? JSON.parse(text) : { isComplete: false, hidden: {} }
}

export async function writeSetup(checkout: Checkout, record: SetupRecord): Promise<void> {
  await replaceFile(fileOf(checkout), JSON.stringify(record))
}
