import { useMutation } from '@tanstack/react-query'
import { Play } from 'lucide-react'
import { useState } from 'react'
import { call } from '../../../api/call.ts'
import { useAction } from '../../../api/hooks.ts'
import type { RunDetail } from '../../../api/operations/runs.ts'
import { link, navigate } from '../../../route.ts'
import { Button } from '../../../ui/button.tsx'
import { Dialog, FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Notice, Problem } from '../../../ui/feedback.tsx'
import { Choice } from '../../../ui/form/form.tsx'
import { Muted } from '../../../ui/layout.tsx'
import { isResumable } from './history.ts'
import { PlanView, useEditedFiles, usePlan } from './plan.tsx'
import { t } from './texts.ts'

const show = ({ run }: { run: { id: string } }) => navigate(link(['tasks', run.id]))

function EditsDialog({ id, files, onClose }: { id: string; files: string[]; onClose: () => void }) {
  const [edited, setEdited] = useState(true)
  const planned = usePlan({ id, mode: 'resume', edited })
  const resume = useAction('runs.resume', show)
  return (
    <FormDialog
      title={t('title')}
      submit={t('resume')}
      disabled={!planned.plan || Boolean(planned.problem)}
      action={resume}
      onSubmit={() => resume.mutate({ id, edited })}
      onClose={onClose}
    >
      <Muted>{t('edited', { files: files.join(', ') })}</Muted>
      <Choice
        group="edits"
        label={t('withEdits')}
        hint={t('withEdits.hint')}
        checked={edited}
        onChange={() => setEdited(true)}
      />
      <Choice
        group="edits"
        label={t('withoutEdits')}
        checked={!edited}
        onChange={() => setEdited(false)}
      />
      <PlanView {...planned} />
    </FormDialog>
  )
}

/** Resumes at once, unless the workflow has been edited: then it asks which one to use. */
export function ResumeButton({ run }: { run: RunDetail }) {
  const { id } = run
  const {
    data: files,
    error,
    isPending,
    mutate,
    reset,
  } = useMutation({
    async mutationFn() {
      const edited = await call('runs.edited-files', { id })
      if (edited.files.length === 0) show(await call('runs.resume', { id }))
      return edited.files
    },
  })
  if (!isResumable(run)) return null
  return (
    <>
      <Button variant="primary" icon={Play} disabled={isPending} onClick={() => mutate()}>
        {t('resume')}
      </Button>
      {files?.[0] && <EditsDialog id={id} files={files} onClose={reset} />}
      {error && (
        <Dialog title={t('title')} onClose={reset}>
          <Problem error={error} />
        </Dialog>
      )}
    </>
  )
}

/** What to know before going on with a root run. */
export function ResumeNotices({ run }: { run: RunDetail }) {
  const resumable = isResumable(run)
  const files = useEditedFiles(run.id, resumable)
  return (
    <>
      {run.again?.mode === 'only' && (
        <Notice tone={resumable ? 'warning' : 'neutral'}>
          {t('alone', { step: run.again.step })} {resumable && t('alone.resume')}
        </Notice>
      )}
      {resumable && files?.[0] && (
        <Notice>
          <p>{t('edited', { files: files.join(', ') })}</p>
          <p>{t('edited.offer')}</p>
        </Notice>
      )}
    </>
  )
}
