/** A real Gitea on loopback, in offline mode. Its program is kept in `.toolchain`. */
import { execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { freePort, scratchDir } from '@dsh-errand/testkit'
import { expect, vi } from 'vitest'
import { program as findProgram } from '../../../../e2e/programs.ts'
import { root } from '../../../../scripts/workspace.ts'
import { commit, git, newRepo } from '../../../workflow/tests/repo.ts'

const run = promisify(execFile)

const VERSION = '1.25.5'
const prefix = join(root, '.toolchain', `gitea-${VERSION}`)
const program = join(prefix, 'bin', 'gitea')
const PASSWORD = 'only-for-tests'

/** For `skipIf`. A line on stderr has then said how to get it. */
export const noGitea =
  !existsSync(program) &&
  !findProgram('micromamba', 'It installs Gitea: see https://mamba.readthedocs.io')

async function install() {
  if (existsSync(program)) return
  const draft = `${prefix}-${randomUUID()}`
  const flags = ['-qy', '--no-deps', '-p', draft, '-c', 'conda-forge']
  await run('micromamba', ['create', ...flags, `gitea=${VERSION}`])
  // Another test file may have been installing it too.
  if (existsSync(prefix)) rmSync(draft, { recursive: true })
  else renameSync(draft, prefix)
}

const settings = (dir, port) => `
RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
LFS_START_SERVER = true
[database]
DB_TYPE = sqlite3
PATH = ${dir}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
MAX_RESPONSE_ITEMS = 5
[webhook]
ALLOWED_HOST_LIST = loopback
DELIVER_TIMEOUT = 60
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[log]
LEVEL = Error
`

/**
 * Has four accounts: `owner` makes the repositories, `errand` and `teammate` can write to them, and
 * `stranger` can only read. Lists come five to a page, so that paging is always at work.
 */
export async function startGitea() {
  await install()
  const [dir, port] = [scratchDir(), await freePort()]
  const url = `http://127.0.0.1:${port}`
  mkdirSync(join(dir, 'custom/conf'), { recursive: true })
  writeFileSync(join(dir, 'custom/conf/app.ini'), settings(dir, port))
  const options = { cwd: dir, env: { PATH: process.env.PATH, HOME: dir, GITEA_WORK_DIR: dir } }
  // The shell's input closes when this process ends, even if it is killed.
  const server = spawn('sh', ['-c', '"$0" web >log 2>&1 & read _; kill -9 $!; wait', program], {
    ...options,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const isUp = async () => expect((await fetch(`${url}/api/healthz`)).status).toBe(200)
  await vi.waitFor(isUp, { interval: 250, timeout: 110_000 })

  const authorization = {}
  const tokens = {}
  async function api(user, route, body) {
    const [method, path] = route.split(' ')
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization: authorization[user], 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${route}: ${response.status} ${text}`)
    return text ? JSON.parse(text) : null
  }
  for (const name of ['owner', 'errand', 'teammate', 'stranger']) {
    const account = { username: name, password: PASSWORD, email: `${name}@example.test` }
    const flags = Object.entries(account).map(([key, value]) => `--${key}=${value}`)
    if (name === 'owner')
      await run(program, ['admin', 'user', 'create', '--admin', ...flags], options)
    else await api('owner', 'POST /admin/users', { ...account, must_change_password: false })
    authorization[name] = `Basic ${btoa(`${name}:${PASSWORD}`)}`
    const wanted = { name: 'tests', scopes: ['all'] }
    tokens[name] = (await api(name, `POST /users/${name}/tokens`, wanted)).sha1
    authorization[name] = `token ${tokens[name]}`
  }

  /** Runs git with a user's token, which stays out of the clone. */
  const gitAs = (user, cwd, ...args) =>
    git(cwd, '-c', `http.extraHeader=Authorization: token ${tokens[user]}`, ...args)

  let count = 0
  /** A repository there, with the operator's clone of it in `dir`. */
  async function createRepository(files = {}, more = {}) {
    const name = `project-${++count}`
    await api('owner', 'POST /user/repos', { name, default_branch: 'main', ...more })
    const path = `/repos/owner/${name}`
    for (const user of ['errand', 'teammate'])
      await api('owner', `PUT ${path}/collaborators/${user}`, { permission: 'write' })
    const clone = newRepo(files)
    git(clone, 'remote', 'add', 'origin', `${url}/owner/${name}.git`)
    gitAs('owner', clone, 'push', '-qu', 'origin', 'main')
    const as = (user) => (route, body) => api(user, route.replace(' ', ` ${path}`), body)
    await vi.waitFor(async () => expect((await as('owner')('GET ')).empty).toBe(false), 60_000)
    return {
      name: `owner/${name}`,
      dir: clone,
      /** Calls the API below the repository's path. */
      as,
      /** Adds a commit to a branch, as someone at another machine would. */
      push(user, branch, changed, { from = branch, to = `owner/${name}` } = {}) {
        const theirs = scratchDir()
        gitAs(user, theirs, 'clone', '-q', '--branch', from, `${url}/${to}.git`, '.')
        git(theirs, 'config', 'user.name', user)
        git(theirs, 'config', 'user.email', `${user}@example.test`)
        const id = commit(theirs, changed, `A change by ${user}`)
        gitAs(user, theirs, 'push', '-q', 'origin', `HEAD:refs/heads/${branch}`)
        return id
      },
      /** The bare repository that Gitea keeps. */
      stored: join(dir, 'data/gitea-repositories/owner', `${name}.git`),
    }
  }

  async function stop() {
    server.stdin.end()
    await once(server, 'exit')
  }
  return { url, tokens, api, gitAs, createRepository, stop }
}
