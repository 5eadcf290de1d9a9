import { expect, test } from 'vitest'
import { outline } from '../src/tools/outline.ts'
import { DataOutput } from '../src/tools/submit.ts'

const schema = { type: 'object', properties: { note: { type: 'string' } } }
const read = async (text, given = schema) => (await DataOutput.for(given)).fromText(text)
const data = { note: 'Run ```sh\nls\n``` first' }
const json = JSON.stringify(data, null, 2)
const fence = (body, language = 'json') => `\`\`\`${language}\n${body}\n\`\`\``

test.each([
  json,
  `\uFEFF${json}\n`,
  fence(json),
  fence(json, ''),
  fence(json, 'JSON'),
  fence(json, ' json '),
  fence(json).replaceAll('\n', '\r\n'),
  `~~~json\n${json}\n~~~`,
  `\`${fence(json)}\``,
  `\`\`\`json ${JSON.stringify(data)} \`\`\``,
  `\`\`\`json\n${json}`,
  `Here it is:\n\n${fence(json)}\n\nAnything else?`,
  `结果：${fence(json)}`,
  `I ran\n${fence('ls -l', 'sh')}\nand got\n${fence(json)}`,
  `For\n${fence(JSON.stringify(schema))}\nthe result is\n${fence(json)}`,
])('a result is read from %j', async (text) => {
  expect(await read(text)).toEqual({ data })
})

test.each([null, true, 3, 'text', [1]])('a fenced %j is a result', async (value) => {
  expect(await read(fence(JSON.stringify(value)), {})).toEqual({ data: value })
})

test.each([
  ['It went well.', 'no result as JSON'],
  [fence(JSON.stringify(schema)), 'no result as JSON'],
  [fence("{'note': 'a'}"), 'not valid JSON'],
  [fence('{"note": 1}'), '/note must be string'],
  [`${fence(json)}\nNo, rather:\n${fence('{"note": 1}')}`, 'several'],
])('%j is corrected with its fault and the schema', async (text, fault) => {
  const { correction } = await read(text)
  expect(correction).toContain(fault)
  expect(correction).toContain(JSON.stringify(schema))
})

test.each([
  [{ type: 'object', properties: { ok: { type: 'boolean' } } }, '{"ok": <boolean>}'],
  [{ type: 'array', items: { enum: ['low', 2] } }, '[<"low" or 2>, ...]'],
  [{ type: ['string', 'null'] }, '<string or null>'],
  [{ properties: { any: true, ref: { $ref: '#' } } }, '{"any": <value>, "ref": <value>}'],
])('the schema %j is outlined as %s', (given, form) => {
  expect(outline(given)).toBe(form)
})
