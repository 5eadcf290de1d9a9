import type { JsonObject } from '@dsh-errand/tasks'
import { useQuery } from '@tanstack/react-query'
import { call } from '../../api/call.ts'
import { useOffered } from '../../api/hooks.ts'
import { workspaces } from '../../host/workspaces.ts'
import { Notice } from '../feedback.tsx'
import { Muted } from '../layout.tsx'
import { t } from '../texts.ts'

/** The action, and its setting, by which each kind of thing is named. */
const NAMED_BY = {
  workflow: ['workflow', 'id'],
  remote: ['a2a', 'remote'],
  forge: ['forge', 'forge'],
} as const

type Kind = keyof typeof NAMED_BY
type Dependent = { kind: 'schedule' | 'endpoint' | 'workflow'; id: string; definition: unknown }

function names(definition: unknown, kind: Kind, id: string): boolean {
  if (typeof definition !== 'object' || definition === null) return false
  const [action, setting] = NAMED_BY[kind]
  const fields: JsonObject = Object(definition)
  // A workflow that has been read has each action as its kind and its settings.
  const settings = fields.kind === action ? fields.settings : fields[action]
  // A forge that is not named is found by the directory's remote, and may be this one.
  const unnamed = kind === 'forge' && Object(settings).do ? id : undefined
  if ((Object(settings)[setting] ?? unnamed) === id) return true
  return Object.values(fields).some((inner) => names(inner, kind, id))
}

async function schedules(after?: string): Promise<Dependent[]> {
  const { schedules: page } = await call('schedules.list', { after, limit: 1000 })
  const rest = page.length === 1000 ? await schedules(page.at(-1)?.id) : []
  return [
    ...page.map(({ id, definition }) => ({ kind: 'schedule' as const, id, definition })),
    ...rest,
  ]
}

async function endpoints(): Promise<Dependent[]> {
  const { endpoints: all } = await call('endpoints.list', {})
  return all.map(({ id, definition }) => ({ kind: 'endpoint', id, definition: definition.skills }))
}

/** Those of every workspace, and the shared ones. A file that cannot be read uses nothing. */
async function workflows(): Promise<Dependent[]> {
  const byFile = new Map<string, Dependent>()
  for (const cwd of [undefined, ...workspaces.get().map(({ path }) => path)]) {
    const listed = await call('workflows.list', { cwd }).catch(() => undefined)
    for (const { id, file } of listed?.workflows ?? []) {
      if (byFile.has(file)) continue
      const read = await call('workflows.get', { file, cwd }).catch(() => undefined)
      byFile.set(file, { kind: 'workflow', id, definition: read?.workflow })
    }
  }
  return [...byFile.values()]
}

const SOURCES = Object.entries({ schedules, endpoints, workflows })

/** For the dialog that removes a workflow, a remote or a forge: what names it, and would then fail. */
export function Dependents({ kind, id }: { kind: Kind; id: string }) {
  const offered = useOffered()
  const { data: dependents, error } = useQuery({
    queryKey: ['uses', kind, id],
    gcTime: 0,
    async queryFn() {
      const reads = SOURCES.flatMap(([name, read]) => (offered(`${name}.list`) ? read() : []))
      const all = (await Promise.all(reads)).flat()
      return all.filter(({ definition }) => names(definition, kind, id))
    },
  })
  if (error) return <Notice tone="warning">{t('uses.unknown')}</Notice>
  if (!dependents) return <Muted>{t('uses.looking')}</Muted>
  if (dependents.length === 0) return null
  const lines = dependents.map((dependent) => t(`uses.${dependent.kind}`, { id: dependent.id }))
  return (
    <Notice tone="warning">
      {[t(kind === 'forge' ? 'uses.forge' : 'uses'), ...lines].join('\n')}
    </Notice>
  )
}
