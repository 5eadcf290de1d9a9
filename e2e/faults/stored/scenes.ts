/** What a stored home holds. Nothing here expires within a century. */
import { script } from '@dsh-errand/testkit'

export const FOR_EVER = '36500d'

/** In the maker the model holds this reply and the command sleeps. In the test neither does. */
export const HELD = script({ hold: 'stored', text: 'Released.' })
export const SLOW = 'test -n "$RESTORED" || sleep 600; echo awake'

const agent = (...replies) => ({ agent: { prompt: script(...replies), questionTimeout: FOR_EVER } })
export const calling = (name, args) => agent({ tools: [{ name, args }] }, 'Done.')
export const ASKS = { questions: [{ question: 'Which colour?' }] }

const ask = { human: { question: 'Go on?', choices: ['yes', 'no'] } }
const count = (word) => ({ shell: { run: `echo ${word} >> counted; printf ${word}` } })

export const workflows = {
  wide: {
    steps: {
      first: { ...count('first'), next: ['each', 'think', 'call', 'inner', 'safe', 'loop'] },
      each: {
        forEach: { in: `['once ${script('A')}', '${HELD}', '${script('C')}']` },
        agent: { prompt: 'Item ${{ item }}' },
        next: 'join',
      },
      think: { agent: { prompt: HELD }, next: 'join' },
      call: { a2a: { remote: 'self', message: HELD }, next: 'join' },
      inner: { workflow: { id: 'gate' }, next: 'join' },
      safe: { shell: { run: SLOW }, retry: { attempts: 2 }, next: 'join' },
      loop: { routes: [{ if: 'visit < 3', to: 'loop' }, { to: 'join' }] },
      join: { shell: { run: 'cat "$FILE"', env: { FILE: '${{ files[0] }}' } } },
    },
    output: [
      '${{ steps.first.output.stdout }} ${{ steps.each.output }} ${{ steps.think.output }}',
      '${{ steps.call.output }} ${{ steps.inner.output }} ${{ steps.safe.output.stdout }}',
      '${{ steps.loop.visits }} ${{ steps.join.output.stdout }}',
    ],
  },
  gate: { steps: { ask }, output: '${{ steps.ask.output.choice }}' },
  form: {
    steps: {
      ask: { human: { question: 'Your name?', ask: 'caller' }, next: 'again' },
      again: { human: { question: 'Sure?', ask: 'caller' } },
    },
    output: '${{ steps.ask.output.comment }}',
  },
  broken: {
    steps: {
      kept: { ...count('kept'), next: 'fails' },
      fails: { shell: { run: 'test -n "$RESTORED"' } },
    },
  },
  costly: {
    budget: { tokens: 1 },
    steps: { one: { agent: { prompt: 'One' }, next: 'two' }, two: { agent: { prompt: 'Two' } } },
  },
  tidy: {
    steps: { idle: ask, sweep: { shell: { run: SLOW }, retry: { attempts: 2 } } },
    finally: 'sweep',
  },
}

export const WIDE_OUTPUT = [
  'first ["A","Released.","C"] Released.',
  'Released. yes awake\n',
  '3 Attached.',
]

export const schedules = {
  weekly: { cron: '0 2 * * 1', zone: 'Asia/Shanghai', wait: { for: '1ms' } },
  hourly: { every: '1h', shell: { run: 'echo hourly' } },
  hook: {
    webhook: { secretEnv: 'HOOK_SECRET' },
    overlap: 'queue',
    brief: '${{ payload.text }}',
    ...ask,
  },
}

/** The options of `startSite`, which the fixture keeps. */
export const optionsAt = (home) => ({
  profile: 'web',
  cwd: `${home}/project`,
  dir: `${home}/workflows`,
  workflows,
  env: {
    CALLER_TOKEN: 'the-token-of-a-fixture',
    ERRAND_PUSH_KEY: 'the-key-of-a-fixture',
    HOOK_SECRET: 'the-secret-of-a-fixture',
  },
  server: {
    retention: false,
    limits: { requestsPerMinute: 0, tokensPerDay: 1_000_000 },
    endpoints: { main: { questionTimeout: FOR_EVER } },
  },
  config: {
    'errand-notify': { maxAge: FOR_EVER, channels: { team: { format: 'json', urlEnv: 'TEAM' } } },
  },
})
