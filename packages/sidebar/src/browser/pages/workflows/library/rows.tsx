/** The library's two tables: saved workflows, and drafts. */
import type { WorkflowSummary } from '@dsh-errand/workflow'
import { Copy, Download, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import { link } from '../../../route.ts'
import { IconButton } from '../../../ui/button.tsx'
import { Dependents } from '../../../ui/dialog/dependents.tsx'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Badge, Notice, Problem } from '../../../ui/feedback.tsx'
import { Muted } from '../../../ui/layout.tsx'
import { RowActions, RowLink, Table, type Column } from '../../../ui/list/table.tsx'
import type { WorkflowDraft } from '../draft/draft.ts'
import { draftOf, dropDraft, hasUnsavedDraft, linkTo } from '../draft/drafts.ts'
import { problemText } from '../problem-text.ts'
import { t } from '../texts.ts'
import { ExportDialog } from './export.tsx'
import { openDraft } from './new.tsx'

function Health({ problems }: Pick<WorkflowSummary, 'problems'>) {
  if (problems.length === 0) return null
  const tone = problems.some(({ severity }) => severity === 'error') ? 'danger' : 'warning'
  return (
    <Badge tone={tone} title={problems.map(problemText).join('\n')}>
      {t('problems.count', { count: problems.length })}
    </Badge>
  )
}

export function WorkflowTable({ workflows, cwd }: { workflows: WorkflowSummary[]; cwd?: string }) {
  const [toDelete, setToDelete] = useState<WorkflowSummary>()
  const copy = useAction('workflows.open', ({ id, source }) =>
    openDraft(draftOf(source, { id: `${id}-copy`, cwd })),
  )
  const exported = useAction('workflows.open')
  const remove = useAction('workflows.delete', () => {
    if (toDelete && !hasUnsavedDraft(toDelete.file)) dropDraft(toDelete.file)
    setToDelete(undefined)
  })
  const columns: Column<WorkflowSummary>[] = [
    {
      title: t('name'),
      width: 220,
      wrap: true,
      cell: ({ id, name }) => <RowLink href={link(['workflows', id], { cwd })}>{name}</RowLink>,
    },
    {
      title: t('id'),
      width: 160,
      wrap: true,
      cell: ({ id, file }) => <code title={file}>{id}</code>,
    },
    {
      title: t('description'),
      minor: true,
      wrap: true,
      cell: ({ description }) => <Muted>{description}</Muted>,
    },
    { title: t('problems'), width: 120, cell: ({ problems }) => <Health problems={problems} /> },
    {
      title: t('actions'),
      width: 120,
      end: true,
      cell: (workflow) => (
        <RowActions>
          <IconButton
            icon={Copy}
            label={t('duplicate')}
            onClick={() => copy.mutate({ file: workflow.file })}
          />
          <IconButton
            icon={Download}
            label={t('export')}
            onClick={() => exported.mutate({ file: workflow.file })}
          />
          <IconButton icon={Trash2} label={t('delete')} onClick={() => setToDelete(workflow)} />
        </RowActions>
      ),
    },
  ]
  return (
    <>
      <Problem error={copy.error ?? exported.error} />
      <Table
        label={t('workflows')}
        columns={columns}
        items={workflows}
        keyOf={({ file }) => file}
      />
      {exported.data && <ExportDialog {...exported.data} cwd={cwd} onClose={exported.reset} />}
      {toDelete && (
        <FormDialog
          danger
          title={t('delete.title', { name: toDelete.name })}
          submit={t('delete')}
          action={remove}
          onSubmit={() => remove.mutate({ file: toDelete.file, cwd })}
          onClose={() => setToDelete(undefined)}
        >
          <Muted>{t('delete.hint', { file: toDelete.file })}</Muted>
          {hasUnsavedDraft(toDelete.file) && <Notice>{t('draft.stays')}</Notice>}
          <Dependents kind="workflow" id={toDelete.id} />
        </FormDialog>
      )}
    </>
  )
}

export function DraftTable({ drafts }: { drafts: WorkflowDraft[] }) {
  const [toDelete, setToDelete] = useState<WorkflowDraft>()
  function discard(draft: WorkflowDraft): void {
    dropDraft(draft.key)
    setToDelete(undefined)
  }
  const columns: Column<WorkflowDraft>[] = [
    {
      title: t('id'),
      width: 220,
      cell: (draft) => <RowLink href={linkTo(draft)}>{draft.id}</RowLink>,
    },
    {
      title: t('file'),
      wrap: true,
      cell: ({ saved }) => <Muted>{saved?.file ?? t('draft.new')}</Muted>,
    },
    {
      title: t('actions'),
      width: 120,
      end: true,
      cell: (draft) => (
        <RowActions>
          <IconButton icon={Trash2} label={t('discard')} onClick={() => setToDelete(draft)} />
        </RowActions>
      ),
    },
  ]
  return (
    <>
      <Table label={t('drafts')} columns={columns} items={drafts} keyOf={({ key }) => key} />
      {toDelete && (
        <FormDialog
          danger
          title={t('discard.title', { name: toDelete.id })}
          submit={t('discard')}
          onSubmit={() => discard(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          <Muted>{t('discard.hint')}</Muted>
        </FormDialog>
      )}
    </>
  )
}
