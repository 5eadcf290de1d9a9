import type { Brief } from '@dsh-errand/tasks'
import { FileChips } from '../../../files/chips.tsx'
import { textOf } from '../../../json.ts'
import { CopyButton } from '../../../ui/button.tsx'
import { Section } from '../../../ui/layout.tsx'
import { Clamp } from '../../../ui/text/clamp.tsx'
import { Fields } from '../../../ui/text/value.tsx'
import css from '../task.module.css'
import { t } from '../texts.ts'

/** The text is shown as it was written, since that is what the steps got. */
export function BriefSection({
  task,
  brief: { text, data = {}, files = [] },
}: {
  task: string
  brief: Brief
}) {
  const hasData = textOf(data) !== '{}'
  if (!text && !hasData && files.length === 0) return null
  return (
    <Section title={t('brief')} actions={text && <CopyButton text={text} label={t('copyBrief')} />}>
      {text && (
        <Clamp height={110}>
          <p className={css.brief}>{text}</p>
        </Clamp>
      )}
      {hasData && <Fields value={data} />}
      <FileChips task={task} files={files} />
    </Section>
  )
}
