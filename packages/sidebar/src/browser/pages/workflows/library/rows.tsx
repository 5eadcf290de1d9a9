/** The library's two tables: saved workflows, and drafts. */
import type { WorkflowSummary } from '@dsh-errand/workflow'
import { Copy, Download, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import { link } from '../../../route.ts'
import { IconButton } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { Badge, Notice, Problem } from '../../../ui/feedback.tsx'
import { Muted } from '../../../ui/layout.tsx'
import { RowActions, RowLink, Table, type Column } from '../../../ui/table.tsx'
import { Uses } from '../../../ui/uses.tsx'
import type { Draft } from '../draft/draft.ts'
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
  const [doomed, doom] = useState<WorkflowSummary>()
  const copy = useAction('workflows.open', ({ id, source }) =>
    openDraft(draftOf(source, { id: `${id}-copy`, cwd })),
  )
  const exported = useAction('workflows.open')
  const remove = useAction('workflows.delete', () => {
    if (doomed && !hasUnsavedDraft(doomed.file)) dropDraft(doomed.file)
    doom(undefined)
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
          <IconButton icon={Trash2} label={t('delete')} onClick={() => doom(workflow)} />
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
      {doomed && (
        <FormDialog
          danger
          title={t('delete.title', { name: doomed.name })}
          submit={t('delete')}
          action={remove}
          onSubmit={() => remove.mutate({ file: doomed.file, cwd })}
          onClose={() => doom(undefined)}
        >
          <Muted>{t('delete.hint', { file: doomed.file })}</Muted>
          {hasUnsavedDraft(doomed.file) && <Notice>{t('draft.stays')}</Notice>}
          <Uses kind="workflow" id={doomed.id} />
        </FormDialog>
      )}
    </>
  )
}

export function DraftTable({ drafts }: { drafts: Draft[] }) {
  const [doomed, doom] = useState<Draft>()
  function discard(draft: Draft): void {
    dropDraft(draft.key)
    doom(undefined)
  }
  const columns: Column<Draft>[] = [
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
          <IconButton icon={Trash2} label={t('discard')} onClick={() => doom(draft)} />
        </RowActions>
      ),
    },
  ]
  return (
    <>
      <Table label={t('drafts')} columns={columns} items={drafts} keyOf={({ key }) => key} />
      {doomed && (
        <FormDialog
          danger
          title={t('discard.title', { name: doomed.id })}
          submit={t('discard')}
          onSubmit={() => discard(doomed)}
          onClose={() => doom(undefined)}
        >
          <Muted>{t('discard.hint')}</Muted>
        </FormDialog>
      )}
    </>
  )
}
