import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { ask } from './engine.ts'

describe('a saved baseline', () => {
  const file = join(scratchDir(), 'engine.json')
  const question = (...args) => ask(['compat', '--engine', file, ...args])

  test('is the same twice', async () => {
    const again = join(scratchDir(), 'again.json')
    for (const to of [file, again]) expect((await ask(['compat', '--save', to])).code).toBe(0)
    expect(readFileSync(again, 'utf8')).toBe(readFileSync(file, 'utf8'))
    expect(await question('--compare', again)).toMatchObject({ code: 0, report: { changes: [] } })
  })

  test('says who provides a service, whether or not it runs in the profile', async () => {
    const first = async (service) => (await question('--provides', service)).report.providers[0]
    expect(await first('shell')).toEqual({
      name: '@deepseek-ai/dsh-bash-sandbox',
      row: 'bash-sandbox',
    })
    expect(await first('workflowEngine')).toMatchObject({ row: null })
    expect(await question('--provides', 'kettle')).toMatchObject({ code: 1 })
  })

  test('says what a package needs, and which start alone', async () => {
    expect((await question('--needs', 'dsh-tool-todo')).report).toMatchObject({
      startsAlone: false,
      inject: { tools: ['@deepseek-ai/dsh-tools'] },
      closure: [
        ...(dshAtLeast('0.1.2') ? ['@deepseek-ai/dsh-session-projection'] : []),
        '@deepseek-ai/dsh-system-prompt',
        '@deepseek-ai/dsh-tools',
      ],
    })
    expect(await question('--needs', 'kettle')).toMatchObject({ code: 2 })
    const { packages } = (await question('--alone')).report
    expect(packages).toContain('@deepseek-ai/dsh-llm')
    expect(packages).not.toContain('@deepseek-ai/dsh-tools')
  })
})
