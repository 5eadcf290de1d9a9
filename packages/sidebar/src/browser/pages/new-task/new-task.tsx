import { useMutation } from '@tanstack/react-query'
import { useEffect, type DragEvent } from 'react'
import { InputFields } from '../../actions/inputs.tsx'
import { useWorkflows, WorkflowField } from '../../actions/workflow-field.tsx'
import { workspaces } from '../../host/workspaces.ts'
import { lastLink, link, navigate } from '../../route.ts'
import { useStore } from '../../store.ts'
import { Button } from '../../ui/button.tsx'
import { Notice, Problem } from '../../ui/feedback.tsx'
import { Field, FieldRow, Form, TextArea } from '../../ui/form/form.tsx'
import { WorkspaceField } from '../../ui/form/workspace-field.tsx'
import { PageBody, PageHeading, Row } from '../../ui/layout.tsx'
import { Attachments } from './attachments.tsx'
import { attach, draft, edit, start } from './draft.ts'
import { t } from './texts.ts'

/** Files may be dropped anywhere on the form. Dragged text is left to the browser. */
function takeFiles(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return
  event.preventDefault()
  if (event.type === 'drop') attach(event.dataTransfer.files)
}

export function NewTask({ query }: { query: URLSearchParams }) {
  const [linked, linkedCwd] = [query.get('workflow'), query.get('cwd')]
  useEffect(() => {
    if (linked && linked !== draft.get().workflow) edit({ workflow: linked, inputs: {} })
    if (linkedCwd && linkedCwd !== draft.get().cwd) edit({ cwd: linkedCwd })
  }, [linked, linkedCwd])

  const current = useStore(draft)
  const [firstWorkspace] = useStore(workspaces)
  const { cwd = firstWorkspace?.path ?? '', workflow, brief, files } = current
  const { workflows, chosen, inputs, declared, error } = useWorkflows(cwd, workflow)
  const starting = useMutation({
    mutationFn: start,
    onSuccess: (id) => navigate(link(['tasks', id])),
  })
  const submit = () => {
    // Another workspace may have a workflow of the same id with other inputs.
    // Until they are known, all are sent: the host refuses one too many, but not one too few.
    const given = Object.entries(current.inputs).filter(([name]) => !declared || name in declared)
    starting.mutate({ ...current, cwd, inputs: Object.fromEntries(given) })
  }

  return (
    <div
      onDragOver={takeFiles}
      onDrop={takeFiles}
      onPaste={(event) => attach(event.clipboardData.files)}
    >
      <PageBody narrow>
        <PageHeading title={t('title')} parent={{ href: lastLink(['tasks']), title: t('tasks') }} />
        <Form onSubmit={submit}>
          <FieldRow>
            <WorkspaceField value={cwd} onChange={(path) => edit({ cwd: path })} />
            <WorkflowField
              workflows={workflows}
              value={workflow}
              onChange={(id) => edit({ workflow: id, inputs: {} })}
            />
          </FieldRow>
          <Problem error={error} />
          {workflows?.length === 0 && <Notice>{t('none')}</Notice>}
          <Field label={t('brief')}>
            <TextArea
              rows={6}
              placeholder={t('brief.placeholder')}
              value={brief}
              onChange={(text) => edit({ brief: text })}
            />
          </Field>
          <InputFields
            inputs={inputs}
            files={files.map(({ name }) => name)}
            values={current.inputs}
            onChange={(values) => edit({ inputs: values })}
          />
          <Attachments files={files} refused={current.refused} />
          <Row>
            <Button
              type="submit"
              variant="primary"
              disabled={starting.isPending || starting.isSuccess || chosen?.inputSchema === null}
            >
              {t(starting.isPending ? 'starting' : 'start')}
            </Button>
          </Row>
          <Problem error={starting.error} />
        </Form>
      </PageBody>
    </div>
  )
}
