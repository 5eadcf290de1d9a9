import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { freePort, scratchDir, startHost, type Host, type ScriptedModel } from '@dsh-errand/testkit'
import { fullBundle, root } from '../workspace.ts'

export const EXAMPLE_DIR = join(root, 'examples', 'two-hosts')

export interface ServedAgent {
  host: Host
  url: string
  token: string
  /** The endpoint's directory. */
  cwd: string
}

interface AgentSetup {
  endpoint: object
  config?: object
  env?: NodeJS.ProcessEnv
}

/** A host with the built bundle and no web app, serving one endpoint to one peer. */
async function serve(
  model: ScriptedModel,
  { endpoint, config, env }: AgentSetup,
): Promise<ServedAgent> {
  const port = await freePort()
  const token = randomUUID()
  const cwd = scratchDir()
  const host = await startHost({
    packages: [fullBundle.dir],
    model,
    env: { ...env, CALLER_TOKEN: token },
    config: {
      ...config,
      'errand-a2a-server': {
        listen: { port },
        peers: { caller: { tokenEnv: 'CALLER_TOKEN' } },
        endpoints: { main: { ...endpoint, cwd, peers: ['caller'] } },
      },
    },
  })
  return { host, url: `http://127.0.0.1:${port}/a2a/main`, token, cwd }
}

/** The writer serves the workflow `release-note` from `dir`. Its last step calls the reviewer. */
export async function startHosts(
  model: ScriptedModel,
  dir = EXAMPLE_DIR,
): Promise<{ writer: ServedAgent; reviewer: ServedAgent }> {
  const reviewer = await serve(model, { endpoint: { name: 'Reviewer' } })
  const skill = { description: 'Write a release note', workflow: { id: 'release-note' } }
  const writer = await serve(model, {
    endpoint: { name: 'Writer', skills: { 'release-note': skill } },
    env: { REVIEWER_TOKEN: reviewer.token },
    config: {
      'errand-workflow': { dirs: [dir] },
      'errand-a2a-client': {
        remotes: { reviewer: { url: reviewer.url, tokenEnv: 'REVIEWER_TOKEN' } },
      },
    },
  })
  return { writer, reviewer }
}
