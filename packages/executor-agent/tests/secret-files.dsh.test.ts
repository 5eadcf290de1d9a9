import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { matchSecretFiles } from '../src/access/secret-files.ts'
import { call, delegate, folderWith, read, together, useWorld, write } from './world.ts'

const words = (text) => text.trim().split(/\s+/u)

test('files that hold secrets are known by their names', () => {
  const secret = words(`
    .env .ENV app/.env .env.local .env.production.local .env-prod .env~ .env.swp prod.env .envrc
    .dev.vars .npmrc .pypirc .netrc .pgpass .git-credentials .git/config .git/modules/a/config
    .git/objects/ab/cdef .ssh/config .aws/credentials .kube/config .docker/config.json id_rsa
    deploy/id_ed25519 id_rsa.bak certs/server.key tls.PEM store.p12 config/master.key credentials.json
    .credentials.yaml secrets.yml secrets.prod.yaml .streamlit/secrets.toml k8s/db-secret.yaml
    secrets/db_password secrets/prod/token.txt service-account.json client_secret_1.json
    terraform.tfstate terraform.tfstate.backup prod.tfvars 配置/.env
  `)
  const ordinary = words(`
    .env.example .env.local.sample example.env id_rsa.pub src/env.ts environment.yml keys.ts .gitignore
    .git/HEAD src/secrets.ts src/secrets/index.ts src/credentials/read.ts docs/secrets.md config.json
    .env/lib/site.py package.json monkey
  `)
  const isSecret = matchSecretFiles()
  expect([...secret, 'a\nb/.env'].filter((path) => !isSecret(path))).toEqual([])
  expect(ordinary.filter(isSecret)).toEqual([])
})

describe('in a directory with secrets', () => {
  const SECRET = 'word-of-the-file'
  const world = useWorld()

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
    const task = await world.run({ access, prompt }, { cwd, owner: 'peer' })
    const results = world.results(task)
    expect(results.join()).not.toContain(SECRET)
    expect(results.splice(0, refused.length)).toEqual(
      refused.map(() => expect.stringContaining('hold secrets')),
    )
    const [all, examples, none, listed] = results
    expect(all).toMatch(/^Found 1 match\s+notes\.txt/u)
    expect(examples).toMatch(/^Found 1 match\s+\.env\.example/u)
    expect(none).toBe('No matches found')
    expect(listed.split('\n').toSorted()).toEqual(['.env.example', 'notes.txt'])
    expect(await world.events(task.id, 'artifact')).toEqual([])
    expect(readFileSync(join(cwd, '.env'), 'utf8')).toBe(`A=${SECRET}`)
  })

  test('nor does a subagent', async () => {
    const cwd = project()
    const child = script(together([...direct(cwd), ...searches]), { hold: 'child', text: 'Tried' })
    const prompt = script(delegate(child), 'Done', 'Done')
    const id = await world.start({ access: 'read', tools: ['subagent'], prompt }, { cwd })
    const results = (await world.model.held('child')).toolResults.join()
    expect(results).toContain('word-of-the-notes')
    expect(results).not.toContain(SECRET)
    world.model.release('child')
    await world.settled(id)
  })

  test('a file is open at full, when the operator names it, or when it was sent', async () => {
    const cwd = project()
    const prompt = script(together([read('.env'), searches[1], read('deploy/server.key')]), 'Done')
    const seen = async (settings, files) =>
      world
        .results(await world.run({ prompt, ...settings }, { cwd, brief: { text: '', files } }))
        .map((result) => result.includes(SECRET))
    expect(await seen({ access: 'full' })).toEqual([true, true, true])
    expect(await seen({ access: 'read', openFiles: ['.env'] })).toEqual([true, true, false])
    expect(await seen({ access: 'read', openFiles: ['**/*.key'] })).toEqual([false, false, true])
    const sent = [{ name: '.env', path: join(cwd, '.env') }]
    expect(await seen({ access: 'read' }, sent)).toEqual([true, true, false])
  })

  test("DSH's own are closed at full too", async () => {
    const { home } = world.host
    const cwd = folderWith()
    writeFileSync(join(home, '.env'), `A=${SECRET}`)
    symlinkSync(join(home, 'profiles'), join(cwd, 'link'), 'dir')
    const paths = [join(home, '.env'), 'link/../.env']
    const calls = paths.flatMap((path) => [read(path), call('send_file', { path })])
    const search = call('grep', { pattern: 'word', path: home, include: '.env' })
    const task = await world.run({ prompt: script(together([...calls, search]), 'Done') }, { cwd })
    expect(world.results(task)).toEqual([
      ...calls.map(() => expect.stringContaining('credentials of DSH')),
      'No matches found',
    ])
  })
})
