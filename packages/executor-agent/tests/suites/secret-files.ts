import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { call, delegate, folderWith, read, together, write } from '../agent-host.ts'

const SECRET = 'word-of-the-file'

export function secretFilesSuite(agents) {
  function project() {
    const cwd = folderWith({
      '.env': `A=${SECRET}`,
      '.env.example': 'A=word-to-replace',
      'deploy/server.key': SECRET,
      '.aws/config': SECRET,
      'notes.txt': 'word-of-the-notes',
    })
    symlinkSync(join(cwd, '.env'), join(cwd, 'settings'))
    symlinkSync(join(cwd, '.aws'), join(cwd, 'cloud'), 'dir')
    return cwd
  }

  const direct = (cwd) => [
    ...['.env', './.env', '.env/', join(cwd, '.env'), 'settings', 'cloud/config'].map(read),
    call('grep', { pattern: 'word', path: '.env' }),
    call('read_image', { file_path: 'deploy/server.key' }),
  ]
  const searches = [
    call('grep', { pattern: 'word' }),
    call('grep', { pattern: 'word', include: '.env*' }),
    call('grep', { pattern: 'word', path: 'cloud' }),
    call('glob', { pattern: '*' }),
  ]

  test.each(['read', 'workspace'])('%s neither reads, finds nor sends them', async (access) => {
    const cwd = project()
    const refused = [...direct(cwd), call('send_file', { path: 'settings' })]
    const changes = [
      call('edit', { file_path: '.env', old_string: 'A', new_string: 'B' }),
      write('.env'),
    ]
    const prompt = script(together([...refused, ...searches, ...changes]), 'Done')
    const task = await agents.run({ access, prompt }, { cwd, owner: 'peer' })
    const results = agents.results(task)
    expect(results.join()).not.toContain(SECRET)
    expect(results.splice(0, refused.length)).toEqual(
      refused.map(() => expect.stringContaining('hold secrets')),
    )
    const [all, examples, none, listed] = results
    expect(all).toMatch(/^Found 1 match\s+notes\.txt/u)
    expect(examples).toMatch(/^Found 1 match\s+\.env\.example/u)
    expect(none).toBe('No matches found')
    expect(listed.split('\n').toSorted()).toEqual(['.env.example', 'notes.txt'])
    expect(await agents.events(task.id, 'artifact')).toEqual([])
    expect(readFileSync(join(cwd, '.env'), 'utf8')).toBe(`A=${SECRET}`)
  })

  test('nor does a subagent', async () => {
    const cwd = project()
    const child = script(together([...direct(cwd), ...searches]), {
      hold: 'searching',
      text: 'Tried',
    })
    const prompt = script(delegate(child), 'Done', 'Done')
    const id = await agents.start({ access: 'read', tools: ['subagent'], prompt }, { cwd })
    const results = (await agents.model.held('searching')).toolResults.join()
    expect(results).toContain('word-of-the-notes')
    expect(results).not.toContain(SECRET)
    agents.model.release('searching')
    await agents.settled(id)
  })

  test('a file is open at full, when the operator names it, or when it was sent', async () => {
    const cwd = project()
    const prompt = script(together([read('.env'), searches[1], read('deploy/server.key')]), 'Done')
    const seen = async (settings, files) =>
      agents
        .results(await agents.run({ prompt, ...settings }, { cwd, brief: { text: '', files } }))
        .map((result) => result.includes(SECRET))
    expect(await seen({ access: 'full' })).toEqual([true, true, true])
    expect(await seen({ access: 'read', openFiles: ['.env'] })).toEqual([true, true, false])
    expect(await seen({ access: 'read', openFiles: ['**/*.key'] })).toEqual([false, false, true])
    const sent = [{ name: '.env', path: join(cwd, '.env') }]
    expect(await seen({ access: 'read' }, sent)).toEqual([true, true, false])
  })

  test("DSH's own are closed at full too", async () => {
    const { home } = agents.host
    const cwd = folderWith()
    writeFileSync(join(home, '.env'), `A=${SECRET}`)
    symlinkSync(join(home, 'profiles'), join(cwd, 'link'), 'dir')
    const paths = [join(home, '.env'), 'link/../.env']
    const calls = paths.flatMap((path) => [read(path), call('send_file', { path })])
    const search = call('grep', { pattern: 'word', path: home, include: '.env' })
    const task = await agents.run({ prompt: script(together([...calls, search]), 'Done') }, { cwd })
    expect(agents.results(task)).toEqual([
      ...calls.map(() => expect.stringContaining('credentials of DSH')),
      'No matches found',
    ])
  })
}
