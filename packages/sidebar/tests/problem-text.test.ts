import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { checkWorkflow } from '../../workflow-graph/src/index.ts'
import { FIX_BUG, known } from '../../workflow-graph/tests/known.ts'
import { MISTAKES } from '../../workflow-graph/tests/mistakes.ts'
import { codes } from '../src/browser/pages/workflows/locales/problems.zh.json'

vi.stubGlobal('document', { documentElement: { lang: 'zh' } })
const { problemText } = await import('../src/browser/pages/workflows/problem-text.ts')

/** Words that English sentences have, and that keys and examples do not. */
const ENGLISH = /\b(?:the|is|must|has|it|a|There|This|Write)\b(?![.:])/u

test("each of the checker's codes has its words in Chinese", () => {
  const cwd = join(import.meta.dirname, '../../workflow-graph/src')
  const source = globSync('{checks,file}/*.ts', { cwd }).map((file) =>
    readFileSync(join(cwd, file), 'utf8'),
  )
  const used = source
    .join()
    .matchAll(/\.(?:error|warning)\([^']*(?:'[a-z]+'[^']*)*'([a-z]+(?:-[a-z]+)+)'/gu)
  const found = [...new Set(used.map(([, code]) => code))]
  expect(found.length).toBeGreaterThan(20)
  expect(Object.keys(codes)).toEqual(expect.arrayContaining(found))
})

test('common mistakes are explained wholly in Chinese, with their names', async () => {
  const texts = []
  for (const [, part, miswritten] of MISTAKES) {
    const source = FIX_BUG.replace(part, () => miswritten.replace('▸', ''))
    texts.push(...(await checkWorkflow(source, known)).problems.map(problemText))
  }
  expect(texts).toContain('步骤“tset”不存在。是不是想写“test”？')
  // These two quote another library, or the test's own executor.
  const own = texts.filter((text) => !/^(?:这不是有效的 JSON Schema|“default”不正确)/u.test(text))
  expect(own.filter((text) => ENGLISH.test(text))).toEqual([])
})
