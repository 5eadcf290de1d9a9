/** A host with some of everything. All of it really runs; only the model's words are scripted. */
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { freePort, scratchDir, script, startModel } from '@dsh-errand/testkit'
import { addWorkspace, call, startWebHost } from '../../packages/sidebar/tests/support/host.ts'
import { root } from '../../scripts/workspace.ts'
import { send } from '../support/a2a.ts'

const PLUGINS =
  'catalog listener executor-agent executor-shell workflow a2a-server mcp-server a2a-client scheduler notify forge usage'

/** Made up, for a million tokens. */
const PRICE = { input: 1, output: 2, cached: 0.1 }

const LOGIN = `export function loginUrl(name) {
  return \`/login?user=\${name}\`
}
`
const FIXED = LOGIN.replace('${name}', '${encodeURIComponent(name)}')
const TEST = `import assert from 'node:assert'
import { test } from 'node:test'
import { loginUrl } from './src/login.js'

test('a name may have a space', () => assert.equal(loginUrl('a b'), '/login?user=a%20b'))
`

const tool = (name, args) => ({ tools: [{ name, args }], usage: { input: 4200, output: 160 } })
const said = (text) => ({ text, usage: { input: 5100, output: 420 } })
const read = tool('read', { file_path: 'src/login.js' })

/** By the start of the prompt: the replies, one for each tool result so far. */
const REPLIES = [
  [
    /^Find the cause.*discount/su,
    [{ text: ['The total is rounded ', 'before the discount is ', { hold: 'never' }] }],
  ],
  [/^Find the cause/u, [read, said('`loginUrl` puts the name in the query unescaped. Encode it.')]],
  [
    /^Carry out/u,
    [
      read,
      tool('write', { file_path: 'src/login.js', content: FIXED }),
      tool('write', { file_path: 'login.test.js', content: TEST }),
      said(
        '**Names are now encoded** in `loginUrl`.\n\n- `src/login.js` uses `encodeURIComponent`\n- `login.test.js` covers a name with a space',
      ),
    ],
  ],
  [/^Write a short draft.*outage/su, [{ error: { status: 401 } }]],
  [/^Write a short draft/u, [said('Version 2.4 makes checkout faster and mends two login bugs.')]],
  [/^This draft/u, [said('2.4: faster checkout, two login fixes.')]],
  [
    /^<draft>/u,
    [
      {
        reasoning: 'The check belongs between code and test, and needs its exit code to route on.',
        ...tool('add_step', {
          id: 'lint',
          after: 'code',
          step: {
            shell: { run: 'npm run lint', allowFailure: true },
            routes: [{ if: 'output.exitCode == 0', to: 'test' }, { to: 'code' }],
          },
        }),
      },
      tool('reroute', { from: 'code', to: 'test', instead: 'lint' }),
      said('I added `lint` after `code`. If it fails, the run goes back to `code`.'),
    ],
  ],
  [/^Where/u, [read, said('In `src/login.js`, by the function `loginUrl`.')]],
]

function newProject() {
  const cwd = join(scratchDir(), 'storefront')
  const example = (name) => readFileSync(join(root, 'examples', 'workflows', name), 'utf8')
  const files = {
    'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
    'README.md': '# Storefront\n\nRun the tests with `npm test`.\n',
    'src/login.js': LOGIN,
    '.dsh/workflows/fix-bug.yaml': example('fix-bug.yaml').replace(
      /^# checkout:.*/mu,
      'checkout: true',
    ),
    '.dsh/workflows/draft.yaml': example('draft.yaml'),
    '.dsh/workflows/code-review.yaml': example('code-review.yaml'),
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  const commit =
    '-c user.name=Errand -c user.email=errand@localhost -c commit.gpgsign=false commit -m Begin'
  for (const args of ['init', 'add .', commit])
    execFileSync('git', args.split(' '), { cwd, stdio: 'ignore' })
  return cwd
}

async function addAgents(host, cwd) {
  const { token } = await call(host, 'peers.create', { id: 'ci', description: 'The build server' })
  await call(host, 'peers.create', { id: 'support-desk', description: 'Answers customers' })
  const { url } = await call(host, 'endpoints.create', {
    id: 'repo',
    name: 'Repo helper',
    description: 'Answers questions about the storefront.',
    cwd,
    access: 'read',
    peers: ['ci', 'support-desk'],
    presetSkills: false,
    skills: {
      review: { description: 'Reviews a range of commits.', workflow: { id: 'code-review' } },
    },
  })
  await call(host, 'remotes.add', { name: 'repo-helper', url, token })
  await send(url, 'Where is the login link built?', { token })
  await call(host, 'remotes.send', {
    remote: 'repo-helper',
    message: 'Where are names encoded?',
    cwd,
  })
}

async function addSchedules(host, cwd) {
  const schedules = {
    'weekly-notes': {
      cron: '0 9 * * 1',
      brief: 'What changed this week',
      workflow: { id: 'draft' },
    },
    'nightly-tests': { cron: '0 2 * * *', shell: { run: 'git status --short' } },
  }
  for (const [id, definition] of Object.entries(schedules)) {
    await call(host, 'schedules.create', {
      id,
      definition: { ...definition, cwd, zone: 'Asia/Shanghai' },
    })
    const { entry } = await call(host, 'schedules.run', { id })
    await call(host, 'tasks.wait', { id: entry.task })
  }
  const definition = { webhook: { events: ['issues'] }, cwd, workflow: { id: 'fix-bug' } }
  await call(host, 'schedules.create', { id: 'on-label', definition, secret: 'only-for-show' })
}

export async function startScene() {
  const model = await startModel({
    handler: ({ prompt, toolResults }) =>
      REPLIES.find(([start]) => start.test(prompt))?.[1][toolResults.length],
  })
  const cwd = newProject()
  const host = await startWebHost({
    model,
    packages: PLUGINS.split(' '),
    config: {
      'errand-a2a-server': {
        listen: { port: await freePort() },
        endpoints: { faq: { name: 'Shop FAQ', anonymous: true } },
      },
      'errand-usage': { prices: { 'deepseek-flash': PRICE } },
    },
  })
  await addWorkspace(host, cwd)
  await addAgents(host, cwd)
  await addSchedules(host, cwd)

  const start = async (id, brief, more) =>
    (await call(host, 'runs.start', { id, cwd, brief, ...more })).run.id
  const settled = async (id) => (await call(host, 'tasks.wait', { id, timeout: '2m' })).task.id
  const failed = await settled(await start('draft', 'Write the outage report for Tuesday'))
  await settled(await start('draft', 'Write the release notes for 2.4'))
  const { upload } = await call(host, 'runs.upload', {
    name: 'report.md',
    base64: btoa('# Report\n\nSigning in as `a b` gives **400**.\n'),
  })
  const brief =
    'Login fails when the name has a space\n\nSeen since Monday. The report is attached.'
  const waiting = await settled(await start('fix-bug', brief, { attachments: [{ upload }] }))
  const risky = {
    command: 'touch ../deploy.lock',
    description: 'Locks deploys',
    sandbox_permissions: 'danger-full-access',
    justification: 'It writes outside the workspace.',
  }
  const action = { agent: { prompt: script(tool('bash', risky)) } }
  await settled(
    (await call(host, 'tasks.start', { action, cwd, title: 'Prepare the release' })).task.id,
  )
  const working = await start('fix-bug', 'The discount is a cent off on large orders')
  await model.held('never')
  const url = `http://127.0.0.1:${await freePort()}/hook`
  await call(host, 'notify.create', {
    name: 'team',
    url,
    settings: { format: 'slack', events: 'canceled' },
  })
  await call(host, 'forges.create', {
    name: 'work',
    kind: 'gitea',
    url: `http://127.0.0.1:${await freePort()}`,
    token: 'only-for-show',
  })
  return {
    host,
    cwd,
    runs: { failed, waiting, working },
    stop: () => host.stop().then(() => model.close()),
  }
}
