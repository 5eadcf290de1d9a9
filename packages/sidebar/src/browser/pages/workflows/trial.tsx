/** Tries the draft without saving it: all of it with sample outputs, or one step for real. */
import { isFinished } from '@dsh-errand/plugin-kit'
import { useState } from 'react'
import { useAction, useOperation } from '../../api/hooks.ts'
import { link } from '../../route.ts'
import { Button, LinkButton } from '../../ui/button.tsx'
import { Notice, Problem } from '../../ui/feedback.tsx'
import { Field, Form, Input, Select, TextArea } from '../../ui/form/form.tsx'
import { Muted, Row, Section } from '../../ui/layout.tsx'
import { StatusBadge } from '../../ui/status.tsx'
import { Code } from '../../ui/text/code.tsx'
import { formatInstant } from '../../ui/text/time.tsx'
import { Value } from '../../ui/text/value.tsx'
import type { DryRunResult } from './api.ts'
import { useEditing } from './draft/editing.ts'
import css from './editor.module.css'
import { noteText } from './problem-text.ts'
import { t } from './texts.ts'

/** A dry run holds only for the text that it walked. */
export type SourceDryRun = { source: string; dryRun: DryRunResult }

type Props = { dryRun: DryRunResult | undefined; onDryRun: (lastDryRun: SourceDryRun) => void }

function DryRunView({ dryRun }: { dryRun: DryRunResult }) {
  const { step: selected } = useEditing().selection
  return (
    <>
      <Row>
        <StatusBadge status={dryRun.state} />
        <Muted>{t('walk.visits', { count: dryRun.visits.length })}</Muted>
      </Row>
      <Problem error={dryRun.error} />
      {dryRun.notes.map((note, index) => (
        <Notice key={index}>{noteText(note)}</Notice>
      ))}
      <ol aria-label={t('walk')}>
        {dryRun.visits.map(({ step, item, action, output }, index) => (
          <li key={index}>
            <details open={step === selected} className={css.visit}>
              <summary>
                {index + 1}. {item === undefined ? step : `${step} [${item + 1}]`}
              </summary>
              <Code text={JSON.stringify({ ...action, output }, null, 2)} />
            </details>
          </li>
        ))}
      </ol>
    </>
  )
}

function DryRun({ dryRun, onDryRun }: Props) {
  const { draft, view } = useEditing()
  const [brief, setBrief] = useState('')
  const [typed, setTyped] = useState(new Map<string, string>())
  const action = useAction('workflows.dry-run')
  const declared = Object.entries(view?.workflow.inputs ?? {})
  function start(): void {
    const source = draft.history.text
    const given = declared.flatMap(([name]) => (typed.get(name) ? [[name, typed.get(name)]] : []))
    const file = draft.saved?.file ?? `${draft.id}.yaml`
    action.mutate(
      { source, file, cwd: draft.cwd, brief, inputs: Object.fromEntries(given) },
      { onSuccess: (lastDryRun) => onDryRun({ source, dryRun: lastDryRun }) },
    )
  }
  return (
    <Section title={t('walk')}>
      <Form onSubmit={start}>
        <Muted>{t('walk.hint')}</Muted>
        <Field label={t('brief')} optional>
          <TextArea rows={2} value={brief} onChange={setBrief} />
        </Field>
        {declared.map(([name, { required, description, type }]) => (
          <Field key={name} label={name} hint={description} optional={!required}>
            <Input
              placeholder={type}
              value={typed.get(name) ?? ''}
              onChange={(text) => setTyped(new Map(typed).set(name, text))}
            />
          </Field>
        ))}
        <Button type="submit" disabled={action.isPending}>
          {t('walk.start')}
        </Button>
        <Problem error={action.error} />
        {dryRun && <DryRunView dryRun={dryRun} />}
      </Form>
    </Section>
  )
}

function StepResult({ id }: { id: string }) {
  const task = useOperation('tasks.get', { id }).data?.task
  if (!task) return null
  return (
    <>
      <Row>
        <StatusBadge status={task.state} />
        <LinkButton small href={link(['tasks', id])}>
          {t('alone.open')}
        </LinkButton>
      </Row>
      <Problem error={task.error} />
      {task.state === 'completed' && <Value value={task.output} />}
    </>
  )
}

function OneStep() {
  const { draft, view, selection, select } = useEditing()
  const found = useOperation('runs.list', { search: draft.id }, { enabled: !!draft.saved }).data
  // A trial is a run too, and must not become the one that the next trial starts from.
  const runs =
    found?.runs.filter(
      (run) => run.workflow === draft.id && isFinished(run) && run.again?.mode !== 'only',
    ) ?? []
  const steps = view?.workflow.steps.filter(({ action }) => action).map(({ id }) => id) ?? []
  const [chosen, choose] = useState<string>()
  const id = chosen ?? runs[0]?.id
  const step = steps.find((other) => other === selection.step) ?? steps[0]
  const action = useAction('runs.rerun')
  if (id === undefined || step === undefined) return <Muted>{t('alone.none')}</Muted>
  const tried = action.variables
  const isOfThis = tried?.mode === 'only' && tried.step === step && tried.id === id
  return (
    <Form onSubmit={() => action.mutate({ id, mode: 'only', step, source: draft.history.text })}>
      <Muted>{t('alone.hint')}</Muted>
      <Field label={t('step')}>
        <Select value={step} onChange={(value) => select({ step: value })} options={steps} />
      </Field>
      <Field label={t('alone.run')}>
        <Select
          value={id}
          onChange={choose}
          options={runs.map((run) => ({
            value: run.id,
            label: `${formatInstant(run.createdAt)} · ${run.title}`,
          }))}
        />
      </Field>
      <Button type="submit" disabled={action.isPending}>
        {t('alone.start')}
      </Button>
      {isOfThis && <Problem error={action.error} />}
      {isOfThis && action.data && <StepResult id={action.data.run.id} />}
      {isOfThis && action.data && tried.source !== draft.history.text && (
        <Muted>{t('alone.stale')}</Muted>
      )}
    </Form>
  )
}

export function Trial(props: Props) {
  return (
    <>
      <DryRun {...props} />
      <Section title={t('alone')}>
        <OneStep />
      </Section>
    </>
  )
}
