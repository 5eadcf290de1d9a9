/** The official conformance suite, against skills that do what its scenarios ask for. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { root } from '../../../scripts/workspace.ts'
import { done, failure } from '../../tasks/tests/world.ts'
import { mcpWorld } from './world.ts'

const VERSION = '0.2.0-alpha.12'

function suite() {
  const dir = join(root, '.toolchain', `mcp-conformance-${VERSION}`)
  const bin = join(dir, 'node_modules/@modelcontextprotocol/conformance/dist/index.js')
  const install = [
    'install',
    '--prefix',
    dir,
    '--ignore-scripts',
    `@modelcontextprotocol/conformance@${VERSION}`,
  ]
  if (!existsSync(bin)) execFileSync('npm', install, { stdio: ['ignore', 2, 2] })
  return bin
}

const sending =
  (...types) =>
  (turn) => {
    for (const [index, mediaType] of types.entries()) {
      const path = join(scratchDir(), 'file')
      writeFileSync(path, 'contents')
      turn.emit({
        type: 'artifact',
        id: `${index}`,
        parts: [{ file: { name: 'file', mediaType, path } }],
      })
    }
    return done('Sent.')
  }

const asking =
  (...texts) =>
  async (turn) => {
    await Promise.all(texts.map((text) => turn.ask({ text, audience: 'caller' })))
    return done('Answered.')
  }

const TOOLS = {
  test_simple_text: () => done('Text.'),
  test_image_content: sending('image/png'),
  test_audio_content: sending('audio/wav'),
  test_embedded_resource: sending('text/plain'),
  test_multiple_content_types: sending('image/png', 'application/json'),
  test_error_handling: () => failure(false),
  test_tool_with_progress(turn) {
    for (const text of ['One.', 'Two.']) turn.emit({ type: 'status', text })
    return done('Done.')
  },
  test_elicitation: asking('Who?'),
  greet: ({ task }) => done(`Hello, ${task.brief.data?.name}!`),
  slow_compute: ({ task, signal, reason }) =>
    reason === 'stopping'
      ? done()
      : sleep((task.brief.data?.seconds ?? 0) * 2000, done('Done.'), { signal }),
  failing_job: () => sleep(2000, failure(false)),
  confirm_delete: asking('Delete?'),
  multi_input: asking('One?', 'Two?'),
  test_input_required_result_elicitation: asking('Name?'),
  test_reconnection: () => done('Text.'),
  json_schema_2020_12_tool: () => done('Text.'),
  test_input_required_result_request_state: asking('Sure?'),
  test_input_required_result_tampered_state: asking('Sure?'),
  test_streaming_elicitation: asking('Sure?'),
  test_logging_tool: () => done('Text.'),
}

const RICH_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  $defs: { address: { $anchor: 'place', type: 'string' } },
  properties: { to: { $ref: '#place' } },
  allOf: [{ anyOf: [{ required: ['to'] }, { required: ['brief'] }] }],
  ...Object.fromEntries(['if', 'then', 'else'].map((keyword) => [keyword, { type: 'object' }])),
}

const OF_BOTH = [
  'dns-rebinding-protection',
  'json-schema-2020-12',
  'server-sse-multiple-streams',
  'tools-list',
  ...[
    'simple-text',
    'image',
    'audio',
    'embedded-resource',
    'mixed-content',
    'error',
    'with-progress',
  ].map((name) => `tools-call-${name}`),
]

/** The scenarios that apply. The suite runs those of an extension only when no revision is named. */
const SCENARIOS = {
  '2025-11-25': [
    ...OF_BOTH,
    'server-initialize',
    'server-session-lifecycle',
    'ping',
    'server-sse-polling',
    'tools-call-elicitation',
  ],
  '2026-07-28': [
    ...OF_BOTH,
    'server-stateless',
    'caching',
    'http-header-validation',
    ...[
      'request-state',
      'missing-input-response',
      'result-type',
      'unsupported-methods',
      'tampered-state',
      'validate-input',
    ].map((name) => `input-required-result-${name}`),
  ],
  tasks: [
    'lifecycle',
    'capability-negotiation',
    'wire-fields',
    'request-state-removal',
    'request-headers',
    'dispatch-and-envelope',
  ].map((name) => `tasks-${name}`),
}

/** Their checks that need what no skill is: a prompt, a resource, or a tool that breaks the protocol or needs sampling. */
const DO_NOT_APPLY = new Set([
  'sep-2549-prompts-list-caching-hints',
  'sep-2549-resources-list-caching-hints',
  'sep-2549-resources-templates-list-caching-hints',
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2663-tasks-get-status-failed',
])

test.each(Object.entries(SCENARIOS))('the scenarios for %s pass', async (revision, scenarios) => {
  const skills = Object.fromEntries(Object.keys(TOOLS).map((id) => [id, { fixture: { id } }]))
  const endpoint = { anonymous: true, peers: [], limits: { requestsPerMinute: 0, running: 0 } }
  const { url, define } = await mcpWorld({ skills, endpoint, wait: '10s' })
  define(
    'fixture',
    (turn) => (turn.reason === 'stopping' ? done() : TOOLS[turn.settings.id](turn)),
    {
      describe: ({ id }) => ({ input: id.startsWith('json_schema') ? RICH_SCHEMA : undefined }),
    },
  )
  const out = scratchDir()
  const only = revision === 'tasks' ? [] : ['--spec-version', revision]
  const args = [suite(), 'server', '--url', url, '--suite', 'all', ...only, '-o', out]
  // It exits with 1, for the scenarios that do not apply.
  await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'close')

  for (const scenario of scenarios) {
    const [file] = globSync(join(out, `server-${scenario}-20*`, 'checks.json'))
    const checks = JSON.parse(readFileSync(file, 'utf8')).filter(({ id }) => !DO_NOT_APPLY.has(id))
    const failed = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
    expect.soft(failed, scenario).toEqual([])
    expect
      .soft(
        checks.map(({ status }) => status),
        scenario,
      )
      .toContain('SUCCESS')
  }
})
