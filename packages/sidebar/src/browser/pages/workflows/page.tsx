import { lazyComponent } from '../../shell/root.tsx'
import { Library } from './library/library.tsx'

const Editor = lazyComponent(async () => (await import('./draft-loader.tsx')).DraftLoader)

/** `workflows` is the library, and `workflows/<id>` the editor. */
export function WorkflowsPage({ path: [id], query }: { path: string[]; query: URLSearchParams }) {
  const cwd = query.get('cwd') ?? undefined
  const draftKey = query.get('draft') ?? undefined
  if (id === undefined) return <Library cwd={cwd} search={query.get('q') ?? ''} />
  return (
    <Editor key={`${id} ${cwd} ${draftKey}`} id={id} cwd={cwd} draftKey={draftKey} query={query} />
  )
}
