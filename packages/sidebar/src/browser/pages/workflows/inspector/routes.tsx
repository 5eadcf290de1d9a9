/** Where a step leads. `next` is shown as one route with no condition. */
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { ArrowDown, ArrowUp, X } from 'lucide-react'
import { fieldsOf, listOf, textOf } from '../../../json.ts'
import { IconButton } from '../../../ui/button.tsx'
import { Field, labelled, Select } from '../../../ui/form/form.tsx'
import { Spacer } from '../../../ui/layout.tsx'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import { useBind, useHint, type FieldBinding } from './binding.tsx'
import { TextControl } from './controls/controls.tsx'
import { AddButton } from './fields.tsx'
import css from './inspector.module.css'

/** Steps that run in parallel, as chips, and a list to add one from. `none` says what having none means. */
export function Targets({
  label,
  none,
  path,
  value,
  set,
}: FieldBinding & { label: string; none: string }) {
  const ids = useEditing().view?.workflow.steps.map(({ id }) => id) ?? []
  const chosen = [value ?? []].flat().map(textOf)
  const write = (names: string[]) => set(names.length > 1 ? names : names[0])
  const add = (id: string) =>
    write(id === 'end' ? [id] : [...chosen.filter((it) => it !== 'end'), id])
  const others = [...ids, ...(path.length > 1 ? ['end'] : [])].filter((id) => !chosen.includes(id))
  const nameOf = (id: string) => (id === 'end' ? t('end') : id)
  return (
    <Field label={label} hint={useHint(path, chosen.length === 0 ? none : undefined)}>
      <div className={css.chips}>
        {chosen.map((id, index) => (
          <button
            key={index}
            type="button"
            aria-label={t('remove', { name: nameOf(id) })}
            className={css.chip}
            onClick={() => write(chosen.toSpliced(index, 1))}
          >
            {nameOf(id)}
            <X />
          </button>
        ))}
        <Select
          value=""
          className={css.addTarget}
          onChange={add}
          blank={t('addTarget')}
          options={labelled(others, nameOf)}
        />
      </div>
    </Field>
  )
}

function Condition(props: FieldBinding & { isLast: boolean }) {
  return (
    <Field
      label={t('when')}
      hint={useHint(
        props.path,
        props.isLast && props.value === undefined ? t('when.empty') : undefined,
      )}
    >
      <TextControl {...props} label={t('when')} />
    </Field>
  )
}

export function Routes({ id }: { id: string }) {
  const { path, value, set } = useBind('steps')(id)
  const step = fieldsOf(value)
  const written = listOf(step.routes).map(fieldsOf)
  const rows: JsonObject[] = written.length > 0 ? written : [{ to: step.next ?? undefined }]
  const firstFallback = rows.findIndex((row) => row.if === undefined)

  /** The new key takes the place of the old one, and so keeps its comments. */
  function write(next: JsonObject[]): void {
    const [only = {}, second] = next
    const entry: [string, Json | undefined] =
      second || only.if !== undefined
        ? [
            'routes',
            next.map(({ if: when, to = 'end', ...rest }) => ({
              ...(when !== undefined && { if: when }),
              to,
              ...rest,
            })),
          ]
        : ['next', only.to]
    const entries = Object.entries(step)
    const isExit = ([key]: [string, unknown]) => key === 'next' || key === 'routes'
    const place = entries.findIndex(isExit)
    const others = entries.filter((it) => !isExit(it))
    set(
      Object.fromEntries(
        entry[1] === undefined
          ? others
          : others.toSpliced(place < 0 ? others.length : place, 0, entry),
      ),
    )
  }

  function routeOf(row: JsonObject, index: number) {
    const bind = (key: 'if' | 'to'): FieldBinding => ({
      path:
        written.length > 0 || key === 'if' ? [...path, 'routes', index, key] : [...path, 'next'],
      value: row[key],
      set: (item) => write(rows.with(index, { ...row, [key]: item })),
    })
    const swap = (other: number) => write(rows.with(index, rows[other] ?? {}).with(other, row))
    const name = t('route', { number: index + 1 })
    const isLast = index === rows.length - 1
    return (
      <div key={index} role="group" aria-label={name} className={css.entry}>
        {rows.length > 1 && (
          <div className={css.buttons}>
            <strong>{name}</strong>
            <Spacer />
            <IconButton
              icon={ArrowUp}
              label={t('moveUp')}
              disabled={index === 0}
              onClick={() => swap(index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t('moveDown')}
              disabled={isLast}
              onClick={() => swap(index + 1)}
            />
            <IconButton
              icon={X}
              label={t('remove', { name })}
              onClick={() => write(rows.toSpliced(index, 1))}
            />
          </div>
        )}
        <Condition {...bind('if')} isLast={isLast} />
        <Targets {...bind('to')} label={t('goesTo')} none={t('goesTo.none')} />
      </div>
    )
  }

  const add = () =>
    write(firstFallback < 0 ? [...rows, {}] : rows.toSpliced(firstFallback, 0, { if: '' }))
  return (
    <>
      {rows.map(routeOf)}
      <AddButton label={t('addRoute')} onClick={add} />
    </>
  )
}
