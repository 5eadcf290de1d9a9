import type { Schedule } from '@dsh-errand/scheduler'
import { useAction } from '../../api/hooks.ts'
import { Dialog } from '../../ui/dialog/dialog.tsx'
import { Problem } from '../../ui/feedback.tsx'
import { Switch } from '../../ui/form/form.tsx'
import { t } from './texts.ts'

/** Pauses and resumes, which a schedule from config allows too. */
export function ActiveSwitch({ schedule: { id, paused } }: { schedule: Schedule }) {
  const action = useAction(paused ? 'schedules.resume' : 'schedules.pause')
  return (
    <>
      <Switch
        label={t('activeNamed', { id })}
        checked={!paused}
        onChange={() => action.mutate({ id })}
      />
      {action.error && (
        <Dialog title={id} onClose={() => action.reset()}>
          <Problem error={action.error} />
        </Dialog>
      )}
    </>
  )
}
