import { execFileSync } from 'node:child_process'
import { appendFileSync, chmodSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchDir } from '@dsh-errand/testkit'
import { write } from './workflow-host.ts'

export const git = (cwd, ...args) =>
  execFileSync('git', args, { cwd, stdio: 'pipe' }).toString().trimEnd()

export function commit(repo, files, message = 'Change') {
  write(repo, files)
  git(repo, 'add', '--all')
  git(repo, 'commit', '-qm', message)
  return git(repo, 'rev-parse', 'HEAD')
}

function identify(repo) {
  const user = '[user]\nname = Tester\nemail = tester@example.test\n'
  appendFileSync(join(repo, '.git/config'), `${user}[commit]\ngpgsign = false\n`)
  return repo
}

/** A repository with one commit, outside the temp folder, where the sandbox allows any write. */
export function newRepo(files = {}, { flags = [], repo = scratchDir({ outsideTemp: true }) } = {}) {
  git(repo, 'init', '-q', '--initial-branch=main', ...flags)
  commit(identify(repo), { 'a.txt': 'one\n', '.gitignore': '.dsh\nbuilt\n', ...files }, 'Begin')
  return repo
}

/** Variables that keep npm off the network. */
export const OFFLINE_NPM = { npm_config_offline: 'true', npm_config_update_notifier: 'false' }

/** A bare upstream, the user's clone of it, and someone else's. */
export function newClones(files = {}, ...flags) {
  const [seed, dir] = [newRepo(files), scratchDir({ outsideTemp: true })]
  const upstream = join(dir, 'upstream.git')
  git(dir, 'clone', '-q', '--bare', seed, upstream)
  git(upstream, 'config', 'uploadpack.allowFilter', 'true')
  git(seed, 'remote', 'add', 'origin', upstream)
  const clone = () => {
    git(dir, 'clone', '-q', ...flags, pathToFileURL(upstream).href, 'mine')
    return identify(join(dir, 'mine'))
  }
  return { upstream, theirs: seed, clone }
}

export const branches = (repo) => git(repo, 'branch', '--format=%(refname:short)').split('\n')
export const show = (repo, run, file) => git(repo, 'show', `${run.refs.branch}:${file}`)
export const filesOf = (repo, run) =>
  git(repo, 'ls-tree', '-rz', '--name-only', run.refs.branch).split('\0').slice(0, -1)
/** The subjects of all the commits that a ref leads to. */
export const subjects = (repo) => git(repo, 'log', '--all', '--format=%s').split('\n')

/** The folder that a run's error says its changes are in. */
export const keptIn = ({ error }) => /still in (.*?)\. /u.exec(error.message)[1]

export const sh = (run, more = {}) => ({ shell: { run }, ...more })

export function writeScripts(dir, scripts) {
  for (const [name, text] of Object.entries<string>(scripts)) {
    chmodSync(join(write(dir, { [name]: `#!/bin/sh\n${text}\n` }), name), 0o755)
  }
}

/** A repository whose `*.rot` files go through a filter, which is a script of its working tree. */
export function withFilter() {
  const cwd = newRepo()
  writeScripts(cwd, { 'tools/rot': 'tr a-z n-za-m' })
  for (const way of ['clean', 'smudge']) git(cwd, 'config', `filter.rot.${way}`, 'tools/rot')
  commit(cwd, { '.gitattributes': '*.rot filter=rot', 'a.rot': 'plain\n' })
  return cwd
}
