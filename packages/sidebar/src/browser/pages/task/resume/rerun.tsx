import type { VisitDetail } from '@dsh-errand/workflow'
import { RotateCw } from 'lucide-react'
import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import { link, navigate } from '../../../route.ts'
import { Button } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Choice } from '../../../ui/form/form.tsx'
import { t } from '../texts.ts'
import { PlanView, useEditedFiles, usePlan } from './plan.tsx'
import { t as ofResume } from './texts.ts'

type Props = { run: string; visit: VisitDetail }

/** Says what would be kept and what would run, before anything does. */
function RerunDialog({ run, visit: { step, visit }, onClose }: Props & { onClose: () => void }) {
  const [only, setOnly] = useState(false)
  const files = useEditedFiles(run)
  const [chosen, setEdited] = useState<boolean>()
  const edited = chosen ?? Boolean(files?.[0])
  const request = { id: run, mode: only ? 'only' : 'from', step, visit, edited } as const
  const planned = usePlan(request)
  const [key] = useState(() => crypto.randomUUID())
  const rerun = useAction('runs.rerun', (started) => navigate(link(['tasks', started.run.id])))
  return (
    <FormDialog
      title={t('rerun.title', { step })}
      submit={t('rerun.submit')}
      disabled={!files || !planned.plan || Boolean(planned.problem)}
      action={rerun}
      onSubmit={() => rerun.mutate({ ...request, key: `${key}/${request.mode}/${edited}` })}
      onClose={onClose}
    >
      <Choice label={t('rerun.only')} checked={only} onChange={setOnly} />
      <Choice
        label={t('rerun.edited')}
        hint={files?.[0] && ofResume('edited', { files: files.join(', ') })}
        checked={edited}
        onChange={setEdited}
      />
      <PlanView {...planned} />
    </FormDialog>
  )
}

export function RerunButton(props: Props) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button small icon={RotateCw} onClick={() => setOpen(true)}>
        {t('rerun')}
      </Button>
      {open && <RerunDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
