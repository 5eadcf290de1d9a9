/** The tests of checkouts that run in this process, again with DSH's commands and its sandbox. */
import { describe } from 'vitest'
import { hosts } from './workflow-host.ts'

hosts.onDsh = true

describe.each(['checkout', 'checkout-saving', 'checkout-repository', 'checkout-homes'])(
  '%s',
  async (file) => {
    await import(`./${file}.test.ts`)
  },
)
