import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { drive, until } from './driver.ts'
import { skill, startRemote } from './test-remote.ts'

let host, on, model, remote

/** There a subagent outlasts its tool call, and its ending comes as a message. */
const inBackground = dshAtLeast('0.2.1')

const subagentRow = {
  id: 'helper-subagent',
  name: '@deepseek-ai/dsh-tool-subagent',
  config: { provider: 'a2a:helper', toolName: 'delegate', maxDepth: 'provider-managed' },
}

beforeAll(async () => {
  model = await startModel()
  remote = await startRemote({ skills: [skill('work'), skill('secret'), skill('翻译')] })
  const { url } = remote
  const remotes = {
    helper: {
      url,
      tokenEnv: 'HELPER_TOKEN',
      skills: { secret: { enabled: false }, work: { description: 'My own words.' } },
    },
    brisk: { url, wait: '0s', tools: false },
    guarded: { url, ask: 'operator', tools: false },
    broken: { url, tokenEnv: 'sk-pasted-by-mistake' },
  }
  host = await startHost({
    packages: ['a2a-client'],
    config: { 'errand-a2a-client': { remotes } },
    patch: [{ insert: [subagentRow] }],
    env: { HELPER_TOKEN: 'sesame' },
    model,
  })
  on = drive(host)
})

afterAll(() => model.close())

const send = (session, message, more = {}) =>
  on.tool(session, 'a2a_send', { remote: 'helper', message, ...more })
const lastRequest = (session) => model.requests.findLast(({ sessionId }) => sessionId === session)

async function ask(session, name, args) {
  await on.prompt(session, script({ tools: [{ name, args }] }, 'Done.'))
  await on.turnEnd(session)
  return lastRequest(session).toolResults.at(-1)
}

describe('with no other Errand package', () => {
  test('the first request has a tool for each skill that is on, which sends its skill', async () => {
    const session = await on.session()
    expect(await ask(session, 'a2a__helper__work', { message: 'hello', taskId: null })).toBe(
      'Got: hello',
    )

    const offered = lastRequest(session).toolSchemas.filter(({ name }) => name.startsWith('a2a_'))
    expect(offered.map(({ name }) => name).toSorted((a, b) => (a < b ? -1 : 1))).toEqual([
      'a2a__helper__work',
      expect.stringMatching(/^a2a__helper__x__[\da-f]{12}$/),
      'a2a_list',
      'a2a_send',
      'a2a_task',
    ])
    expect(offered.find(({ name }) => name.endsWith('work')).description).toContain('My own words.')
    expect(remote.messages.at(-1).metadata).toEqual({ skill: 'work', 'errand.hops': 1 })
    expect(remote.calls.at(-1).headers.authorization).toBe('Bearer sesame')
  })

  test('a bad remote is reported without its secret, and hides no other', () => {
    expect(host.output).toMatch(/remote broken is left out: tokenEnv/)
    expect(host.output).not.toMatch(/sk-pasted|waiting for/)
  })

  test('the model sees and uses only named remotes and the skills that are on', async () => {
    const session = await on.session()
    expect(await on.tool(session, 'a2a_list', {})).toMatch(
      /helper: Does as it is told\.\n {2}skill "work": My own words\.\n {2}skill "翻译".*$/,
    )
    expect(await send(session, 'hi', { remote: remote.url })).toMatch(/^\[error].*no remote "http/)
    expect(await send(session, 'hi', { skill: 'secret' })).toMatch(/^\[error].*switched off/)
    expect(await send(session, ' ')).toMatch(/^\[error].*message/)
  })

  test("each agent keeps its own conversation, and cannot reach another's task", async () => {
    const [one, two] = [await on.session(), await on.session()]
    const contextOf = async (session, more) => {
      await send(session, 'ask', more)
      return remote.tasks.at(-1).wire.contextId
    }
    const first = await contextOf(one)
    expect(await contextOf(two)).not.toBe(first)
    expect(await contextOf(one)).toBe(first)
    expect(await contextOf(one, { newConversation: true })).not.toBe(first)

    const { id } = remote.tasks.at(-1)
    expect(await send(two, 'mine now', { taskId: id })).toMatch(/^\[error].*has no task/)
    expect(await send(one, 'blue', { taskId: id })).toBe('Got: blue')
  })

  test.each([
    ['FAILED', 'failed'],
    ['REJECTED', 'rejected'],
    ['CANCELED', 'cancelled'],
  ])('a task that ends as %s is an error with its reason', async (state, word) => {
    expect(await send(await on.session(), state)).toMatch(
      new RegExp(`^\\[error].*helper ${word} the task: Out of paint`),
    )
  })

  test('a long task comes back as working, and can be checked or cancelled', async () => {
    const session = await on.session()
    const started = await send(session, 'hold', { remote: 'brisk' })
    const first = remote.tasks.at(-1)
    await send(session, 'hold', { remote: 'brisk' })
    const second = remote.tasks.at(-1)
    const task = (args) => on.tool(session, 'a2a_task', { remote: 'brisk', ...args })

    expect(started).toMatch(new RegExp(`still working[^]*a2a_task.*"${first.id}"`))
    expect(await task({ taskId: first.id })).toContain('still working')
    first.finish('At last.')
    expect(await task({ taskId: first.id })).toBe('At last.')
    expect(await task({ taskId: second.id, action: 'cancel' })).toMatch(/^brisk cancelled the task/)
    expect(second.state).toBe('CANCELED')
  })

  test.each([
    ['a2a__helper__work', { message: 'hold' }],
    ['delegate', { description: 'Wait', prompt: 'hold' }],
  ])('stopping a call of %s cancels its remote task', async (name, args) => {
    const session = await on.session()
    const count = remote.tasks.length
    await on.prompt(session, script({ tools: [{ name, args }] }))
    const task = await until(() => remote.tasks[count])
    if (name === 'delegate' && inBackground) {
      await on.turnEnd(session)
      const [agent_id] = /[\da-f-]{36}/u.exec(lastRequest(session).toolResults.at(-1))
      await on.tool(session, 'interrupt_agent', { agent_id })
      await until(() => task.state !== 'WORKING')
    } else {
      await host.evaluate((ctx, id) => ctx.agents.get(id).cancel({ kind: 'user' }), session)
      await on.turnEnd(session)
    }
    expect(task.state).toBe('CANCELED')
  })

  test("a remote serves as a subagent, whose failure or question reaches the parent's model", async () => {
    const session = await on.session()
    async function delegate(prompt) {
      const result = await ask(session, 'delegate', { description: 'Help', prompt })
      if (!inBackground) return result
      const notice = `Background subagent ${result.split(' ').at(-1)}`
      const told = () =>
        lastRequest(session)
          .messages.map(({ text }) => text)
          .join('\n')
      await until(() => told().includes(notice))
      await on.turnEnd(session)
      return told().split(notice).at(-1)
    }

    expect(await delegate('sort this')).toMatch(/^Got: sort this$/mu)
    expect(await delegate('REJECTED')).toMatch(/declined[^]*Out of paint/)
    expect(await delegate('ask')).toMatch(/Which colour\?[^]*a2a_send/)
    expect(await send(session, 'blue', { taskId: remote.tasks.at(-1).id })).toBe('Got: blue')
  })

  test.runIf(dshAtLeast('0.2.1'))(
    "a file's path starts where the agent has moved to, and stays within its workspace",
    async () => {
      const session = await on.session()
      const [inner, outside] = [join(host.cwd, 'inner'), scratchDir()]
      mkdirSync(inner)
      const sendFrom = async (directory) => {
        writeFileSync(join(directory, 'moved.txt'), 'From here')
        await host.evaluate(
          (ctx, [id, path]) => ctx.workingDirectory.set(ctx.agents.get(id), path),
          [session, directory],
        )
        return send(session, 'look', { files: ['moved.txt'] })
      }
      await sendFrom(inner)
      expect(remote.messages.at(-1).parts[1]).toMatchObject({ raw: btoa('From here') })
      expect(await sendFrom(outside)).toContain('outside the working directory')
    },
  )

  test('a remote that is set up so asks the person, and the model cannot answer for them', async () => {
    const session = await on.session()
    expect(await send(session, 'ask', { remote: 'guarded' })).toMatch(
      /^\[error][^]*Which colour\?[^]*\/a2a answer guarded/,
    )
    const taskId = remote.tasks.at(-1).id
    expect(await send(session, 'pink', { remote: 'guarded', taskId })).toMatch(
      /^\[error].*Only a person/,
    )

    await host.evaluate((ctx) => {
      const answer = ({ id, header, question }) => ({
        id,
        selected: [],
        custom: `${header}/${question}/ochre`,
      })
      const reply = async ({ questions }) => ({ answers: questions.map(answer) })
      if (ctx.userQuestions.registerProvider) ctx.userQuestions.registerProvider({ ask: reply })
      else ctx.on('user-questions/request', reply)
    })
    expect(await on.tool(session, 'a2a_task', { remote: 'guarded', taskId })).toBe(
      'Got: guarded/Which colour?/ochre',
    )

    const { work } = remote
    const before = remote.messages.length
    remote.work = (task) => task.set('INPUT_REQUIRED', 'And then?')
    const endless = await send(session, 'ask', { remote: 'guarded' })
    remote.work = work
    expect(endless).toContain('asked 20 questions')
    expect(remote.messages.length - before).toBe(21)
  })

  test('/a2a shows the remotes and sends, and says what adding one needs', async () => {
    const session = await on.session()
    expect((await on.command(session, '/a2a status')).text).toMatch(
      /broken +invalid[^]*helper +connected +3 +config/,
    )
    expect((await on.command(session, '/a2a send helper two  words')).text).toBe('Got: two  words')
    expect(await on.command(session, `/a2a remotes add more ${remote.url}`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('@dsh-errand/catalog'),
    })
  })
})

describe('files', () => {
  const folder = () => join(host.cwd, 'a2a-files')

  async function receive(...parts) {
    const count = remote.tasks.length
    const reply = send(await on.session(), 'hold')
    ;(await until(() => remote.tasks[count])).finish(...parts)
    return reply
  }

  test('that come back get safe names, and overwrite nothing', async () => {
    const names = [
      '../../up.txt',
      '报告.md',
      '报告.md',
      '.env',
      'AGENTS.md',
      'C:\\x\\con.txt',
      undefined,
    ]
    const parts = names.map((filename, index) => ({
      raw: btoa(`n${index}`),
      filename,
      mediaType: 'image/png',
    }))
    const reply = await receive(...parts)
    await receive(...parts)

    const saved = [
      'up.txt',
      '报告.md',
      '2-报告.md',
      'env.png',
      '_AGENTS.md',
      '_con.txt',
      'file.png',
    ]
    expect(new Set(readdirSync(folder()))).toEqual(new Set(['.gitignore', ...saved]))
    saved.forEach((name, index) => {
      expect(readFileSync(join(folder(), name), 'utf8')).toBe(`n${index}`)
      expect(reply).toContain(join(folder(), name))
    })
  })

  test("are downloaded from the remote's own origin only", async () => {
    const other = await startRemote()
    remote.once('other', (call) => call.json(call.headers.authorization))
    const reply = await receive(
      { url: `${remote.url}/files/own.json` },
      { url: `${other.url}/far.txt` },
    )

    expect(readFileSync(join(folder(), 'own.json'), 'utf8')).toBe('"Bearer sesame"')
    expect(reply).toContain(`not downloaded: ${other.url}/far.txt`)
    expect(other.calls).toEqual([])
  })

  test('are downloaded up to twenty', async () => {
    remote.intercept = (call) => call.url.startsWith('/files/') && call.json('A file')
    const parts = Array.from({ length: 21 }, (_, at) => ({ url: `${remote.url}/files/${at}.json` }))
    const reply = await receive(...parts)
    remote.intercept = undefined
    expect(reply.match(/not downloaded: \S+/gu)).toEqual([`not downloaded: ${parts[20].url}`])
  })

  test('are neither saved nor sent through a link that leaves the working directory', async () => {
    const outside = scratchDir()
    rmSync(folder(), { recursive: true, force: true })
    symlinkSync(outside, folder(), 'junction')
    expect(await receive({ raw: btoa('x'), filename: 'x.txt' })).toMatch(/^\[error].*is a link/)
    expect(existsSync(join(outside, 'x.txt'))).toBe(false)

    writeFileSync(join(outside, 'private.txt'), 'private')
    const session = await on.session()
    for (const path of ['a2a-files/private.txt', join(outside, 'private.txt')]) {
      expect(await send(session, 'hi', { files: [path] })).toMatch(
        /^\[error].*outside the working directory/,
      )
    }
  })

  test('that are sent come from the working directory, within the limit', async () => {
    const session = await on.session()
    mkdirSync(join(host.cwd, 'src'))
    writeFileSync(join(host.cwd, 'src', 'a.txt'), 'mine')
    writeFileSync(join(host.cwd, 'big.bin'), Buffer.alloc(32 * 1024 * 1024 + 1))

    await send(session, 'hi', { files: ['src/a.txt'], data: { n: 1 } })
    expect(remote.messages.at(-1).parts.slice(1)).toEqual([
      { data: { n: 1 } },
      { raw: btoa('mine'), filename: 'a.txt', mediaType: 'text/plain' },
    ])
    expect(await send(session, 'hi', { files: ['big.bin'] })).toMatch(/^\[error].*32 MiB/)
    expect(await send(session, 'hi', { files: ['none.txt'] })).toMatch(
      /^\[error].*none\.txt cannot be read/,
    )
  })
})

test('after a restart the tools are there though the remote is down, and say so until it is back', async () => {
  const before = await on.toolNames()
  await remote.down()
  await host.restart()
  const session = await on.session()

  expect(await on.toolNames()).toEqual(before)
  expect(await on.tool(session, 'a2a__helper__work', { message: 'hi' })).toMatch(
    /^\[error].*Cannot reach/,
  )
  await remote.up()
  expect(await on.tool(session, 'a2a__helper__work', { message: 'hi' })).toBe('Got: hi')
})

test('unloading cancels a call that nobody could reattach to, and leaves nothing behind', async () => {
  const session = await on.session()
  const count = remote.tasks.length
  const reply = send(session, 'hold')
  const task = await until(() => remote.tasks[count])
  await host.update({ disabled: ['errand-a2a-client'] })

  expect(await reply).toMatch(/^\[error].*unloaded/)
  expect(task.state).toBe('CANCELED')
  expect(await on.toolNames()).toEqual([])
  expect(await on.command(session, '/a2a status')).toBeUndefined()
  expect(
    await host.evaluate((ctx) => [
      ctx.get('a2aClient'),
      ctx.subagents.list().filter((name) => name.startsWith('a2a')),
    ]),
  ).toEqual([null, []])
})
