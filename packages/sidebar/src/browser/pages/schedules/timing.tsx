import { useId, type ReactNode } from 'react'
import { useOperation } from '../../api/hooks.ts'
import { textOf } from '../../json.ts'
import { language } from '../../language.ts'
import { errorText } from '../../messages/translate.ts'
import { Button } from '../../ui/button.tsx'
import { useDebounced } from '../../ui/form/debounced.ts'
import { Field, Input, labelled, Segments } from '../../ui/form/form.tsx'
import { Muted, Row, Stack } from '../../ui/layout.tsx'
import { formatInstant } from '../../ui/text/time.tsx'
import { timingOf, TRIGGERS, type ScheduleDraft } from './draft.ts'
import css from './schedules.module.css'
import { t } from './texts.ts'
import { WebhookFields } from './webhook/fields.tsx'

const PRESETS = [
  ['hourly', '0 * * * *'],
  ['daily', '0 9 * * *'],
  ['weekdays', '0 9 * * 1-5'],
  ['weekly', '0 9 * * 1'],
  ['monthly', '0 9 1 * *'],
] as const

/** Times pass while a form is open. */
const PREVIEW_MS = 5000

/** The host reads the timing, so what is shown here is what will happen. */
function Preview({ id, draft }: { id: string | undefined; draft: ScheduleDraft }) {
  const timing = JSON.parse(useDebounced(JSON.stringify(timingOf(draft))))
  const typed = Boolean(timing.cron ?? timing.every ?? timing.at)
  const { data, error } = useOperation(
    'schedules.preview',
    { ...timing, id },
    {
      enabled: typed,
      keepPrevious: true,
      fresh: true,
      everyMs: PREVIEW_MS,
    },
  )
  return (
    <div role="status" aria-label={t('preview')} className={css.preview}>
      {!typed && <Muted>{t('preview')}</Muted>}
      {error && <p data-tone="danger">{errorText(error)}</p>}
      {typed && data && !error && (
        <>
          <strong>{data.words[language.get()]}</strong>
          <ol>
            {data.times.map((time) => (
              <li key={time}>{formatInstant(Date.parse(time), data.zone)}</li>
            ))}
          </ol>
          {data.fromSaving && <Muted>{t('preview.fromSaving')}</Muted>}
          {draft.fields.jitter && (
            <Muted>{t('preview.jitter', { jitter: textOf(draft.fields.jitter) })}</Muted>
          )}
        </>
      )}
    </div>
  )
}

interface Props {
  /** The schedule that is being edited. */
  id: string | undefined
  draft: ScheduleDraft
  onChange: (draft: ScheduleDraft) => void
  /** The field of a webhook's secret, which is no part of the draft. */
  secret: ReactNode
}

export function TimingFields({ id, draft, onChange, secret }: Props) {
  const { trigger, timings, fields } = draft
  const zones = useId()
  const type = (text: string) => onChange({ ...draft, timings: { ...timings, [trigger]: text } })
  return (
    <div className={css.timing}>
      <Stack>
        <Segments
          label={t('when')}
          value={trigger}
          options={labelled(TRIGGERS, (value) => t(`trigger.${value}`))}
          onChange={(next) => onChange({ ...draft, trigger: next })}
        />
        {trigger === 'webhook' ? (
          <WebhookFields draft={draft} onChange={onChange} />
        ) : (
          <Field label={t(trigger)} hint={t(`${trigger}.hint`)}>
            <Input code required value={timings[trigger]} onChange={type} />
          </Field>
        )}
        {trigger === 'cron' && (
          <Row>
            {PRESETS.map(([name, pattern]) => (
              <Button
                key={name}
                small
                aria-pressed={timings.cron === pattern}
                onClick={() => type(pattern)}
              >
                {t(`preset.${name}`)}
              </Button>
            ))}
          </Row>
        )}
        {trigger !== 'webhook' && (
          <Field label={t('zone')}>
            <Input
              list={zones}
              spellCheck={false}
              value={textOf(fields.zone)}
              onChange={(zone) => onChange({ ...draft, fields: { ...fields, zone } })}
            />
            <datalist id={zones}>
              {Intl.supportedValuesOf('timeZone').map((zone) => (
                <option key={zone} value={zone} />
              ))}
            </datalist>
          </Field>
        )}
      </Stack>
      {trigger === 'webhook' ? secret : <Preview id={id} draft={draft} />}
    </div>
  )
}
