import { join } from 'node:path'
import { startHost } from '@dsh-errand/testkit'
import { fullBundle, root } from '../workspace.ts'
import { commandsReference } from './commands.ts'
import { configReference } from './config.ts'
import { operationsReference, type OpenApi } from './operations.ts'
import { workflowReference, type ExecutorSchemas } from './workflow.ts'

const NOTE = '<!-- Written by `npm run reference`. Edit the schemas, not this file. -->'

/** Operations and executors are registered as plugins start, so only a running host knows them all. */
async function askHost() {
  const host = await startHost({ profile: 'web', packages: [fullBundle.dir] })
  const json = async <Body>(path: string, init?: RequestInit) =>
    (await (await host.fetch(path, init)).json()) as Body
  try {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' } }
    return {
      openApi: await json<OpenApi>('/errand/openapi.json'),
      ...(await json<{ executors: ExecutorSchemas[] }>('/errand/api/executors.list', post)),
    }
  } finally {
    await host.stop()
  }
}

/** The pages of docs/reference as they should be. The bundle must have been built. */
export async function referencePages(): Promise<{ file: string; text: string }[]> {
  const { openApi, executors } = await askHost()
  const pages = {
    commands: commandsReference(),
    config: await configReference(),
    operations: operationsReference(openApi),
    workflow: workflowReference(executors),
  }
  return Object.entries(pages).map(([name, blocks]) => ({
    file: join(root, 'docs', 'reference', `${name}.md`),
    text: `${[NOTE, ...blocks].join('\n\n')}\n`,
  }))
}
