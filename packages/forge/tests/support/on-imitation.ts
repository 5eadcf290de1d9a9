import { world as core } from '../../../tasks/tests/world.ts'
import { forgeExecutor } from '../../src/action/executor.ts'
import { ForgeRegistry } from '../../src/forges/registry.ts'
import { gitea } from '../../src/providers/gitea.ts'
import { gitee } from '../../src/providers/gitee.ts'
import { github } from '../../src/providers/github.ts'
import { gitlab } from '../../src/providers/gitlab.ts'
import { createRecords } from '../../src/records.ts'
import { gitee as giteeImitation } from '../imitations/gitee.ts'
import { github as githubImitation } from '../imitations/github.ts'
import { gitlab as gitlabImitation } from '../imitations/gitlab.ts'
import { startImitation, TOKEN } from '../imitations/server.ts'

export const IMITATIONS = {
  github: githubImitation,
  gitlab: gitlabImitation,
  gitee: giteeImitation,
}

/** The action on the real core and store, with one forge, which is an imitation. */
export async function startForge(kind, { base, imitation = IMITATIONS[kind] } = {}) {
  const [{ store, tasks }, forge] = await Promise.all([base ?? core(), startImitation(imitation)])
  const settings = { kind, url: forge.url, tokenEnv: 'TOKEN', poll: '100ms' }
  const registry = new ForgeRegistry({ work: settings }, () => undefined, {
    read: async () => TOKEN,
  })
  for (const provider of [{ ...github, writeIntervalMs: 0 }, gitlab, gitea, gitee])
    registry.register(provider)
  const records = createRecords(store, tasks)
  const deps = { store, tasks, registry, records, checkouts: () => undefined }
  let refs
  tasks.registerExecutor({ ...forgeExecutor(deps), prepare: () => ({ refs }) })
  const begin = async (given, request) =>
    (await tasks.start({ action: { forge: { repository: 'team/app', ...given } }, ...request }))
      .task.id
  async function ended(id) {
    const { error, output } = await tasks.settled(id)
    return error ?? output
  }
  return {
    ...forge,
    deps,
    begin,
    /** The task's error, or else its output. */
    ended,
    act: async (given) => ended(await begin(given)),
    /** Acts with the ref that a resumed run has. */
    async resume(firstRun, given) {
      refs = { firstRun }
      return ended(await begin(given))
    },
    said: async (id) => (await tasks.events(id)).flatMap(({ event }) => event.text ?? []),
    repository: await (
      await registry.find('work')
    ).repository('team/app', new AbortController().signal),
  }
}
