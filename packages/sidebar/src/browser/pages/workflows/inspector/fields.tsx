/** Forms made from a JSON Schema, so that every executor has one. */
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { ChevronDown, ChevronUp, Plus, X } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { fieldsOf, listOf, textOf } from '../../../json.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { Field, FieldGroup } from '../../../ui/form/form.tsx'
import { freeName } from '../canvas/palette.tsx'
import { t } from '../texts.ts'
import { useHint, type FieldBinding } from './binding.tsx'
import {
  AnyControl,
  ChoiceControl,
  NameInput,
  NumberControl,
  TextControl,
  useFreeKey,
  type ControlProps,
} from './controls/controls.tsx'
import { fieldTexts } from './field-texts.ts'
import css from './inspector.module.css'
import { controlFor, withoutNull } from './schema.ts'

/** Controls that stand in for those of the schema, by a field's name such as `agent.model`. */
export type CustomControls = Record<string, (props: ControlProps) => ReactNode>

type Props = { name: string; schema: JsonObject; custom: CustomControls }

/** A part of a list or a map. A map that loses its last key is left out too. */
export function partOf({ path, value, set }: FieldBinding, key: string | number): FieldBinding {
  if (typeof key === 'number') {
    return {
      path: [...path, key],
      value: listOf(value)[key],
      set: (item = '') => set(listOf(value).with(key, item)),
    }
  }
  const map = fieldsOf(value)
  return {
    path: [...path, key],
    value: (Object.hasOwn(map, key) ? map[key] : undefined) ?? undefined,
    set(item) {
      const entries = Object.entries({ ...map, [key]: item }).filter(([, it]) => it !== undefined)
      set(entries.length === 0 ? undefined : Object.fromEntries(entries))
    },
  }
}

export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button small variant="ghost" icon={Plus} className={css.add} onClick={onClick}>
      {label}
    </Button>
  )
}

function blankOf(schema: JsonObject): Json {
  const control = controlFor(schema)
  return control === 'group' || control === 'map' ? {} : control === 'list' ? [] : ''
}

function ListControl({ label, schema, ...props }: Props & ControlProps) {
  const [items, inner] = [listOf(props.value), withoutNull(schema.items)]
  return (
    <div className={css.column}>
      {items.map((_, index) => {
        const item = `${label} ${index + 1}`
        return (
          <div key={index} className={css.line}>
            <Control {...props} {...partOf(props, index)} custom={{}} schema={inner} label={item} />
            <IconButton
              icon={X}
              label={t('remove', { name: item })}
              onClick={() => props.set(items.length > 1 ? items.toSpliced(index, 1) : undefined)}
            />
          </div>
        )
      })}
      <AddButton label={t('addItem')} onClick={() => props.set([...items, blankOf(inner)])} />
    </div>
  )
}

function MapControl({ schema, ...props }: Props & ControlProps) {
  const [map, inner] = [fieldsOf(props.value), withoutNull(schema.additionalProperties)]
  const isFree = useFreeKey(Object.keys(map))
  function rename(from: string, to: string): boolean {
    if (!isFree(to)) return false
    props.set(
      Object.fromEntries(Object.entries(map).map(([key, item]) => [key === from ? to : key, item])),
    )
    return true
  }
  return (
    <div className={css.column}>
      {Object.keys(map).map((key, index) => {
        const part = partOf(props, key)
        return (
          <div key={index} className={css.entry}>
            <div className={css.line}>
              <NameInput label={t('name')} name={key} onRename={(to) => rename(key, to)} />
              <IconButton
                icon={X}
                label={t('remove', { name: key })}
                onClick={() => part.set(undefined)}
              />
            </div>
            <Control
              {...props}
              {...part}
              set={(item = blankOf(inner)) => part.set(item)}
              custom={{}}
              schema={inner}
              label={key}
            />
          </div>
        )
      })}
      <AddButton
        label={t('addItem')}
        onClick={() => partOf(props, freeName('name', Object.keys(map), '_')).set(blankOf(inner))}
      />
    </div>
  )
}

function Control(props: Props & ControlProps): ReactNode {
  const { name, schema, custom, value } = props
  const control = controlFor(schema, value)
  const own = Object.hasOwn(custom, name) ? custom[name] : undefined
  if (own && (control !== 'any' || controlFor(schema) === 'any')) return own(props)
  switch (control) {
    case 'choice':
      return (
        <ChoiceControl
          {...props}
          options={listOf(schema.enum).map((it) => ({ value: it, label: textOf(it) }))}
        />
      )
    case 'boolean':
      return (
        <ChoiceControl
          {...props}
          options={[true, false].map((it) => ({ value: it, label: t(it ? 'yes' : 'no') }))}
        />
      )
    case 'number':
      return <NumberControl {...props} />
    case 'text':
      return <TextControl {...props} />
    case 'list':
      return <ListControl {...props} />
    case 'map':
      return <MapControl {...props} />
    case 'group':
      return (
        <div className={css.group}>
          <Fields {...props} bind={(key) => partOf(props, key)} />
        </div>
      )
    case 'any':
      return <AnyControl {...props} />
  }
}

function SchemaField(props: Props & FieldBinding) {
  const control = controlFor(props.schema, props.value)
  const { label, hint } = fieldTexts(props.name, props.schema)
  const Frame = ['group', 'map', 'list'].includes(control) ? FieldGroup : Field
  return (
    <Frame label={label} hint={useHint(props.path, hint, control === 'group')}>
      <Control {...props} label={label} />
    </Frame>
  )
}

interface FieldsProps extends Props {
  bind: (key: string) => FieldBinding
  /** The keys to offer, in order. Default: all. */
  keys?: string[]
  /** Those that show while they are optional and empty. Default: the first. */
  usual?: string[]
}

/** The fields of an object. The unusual ones wait behind a button until they are set. */
export function Fields({ name, schema, custom, bind, keys, usual }: FieldsProps) {
  const properties = fieldsOf(schema.properties)
  const all = keys ?? Object.keys(properties)
  const [expanded, expand] = useState(false)
  // A field that is emptied stays, or it would vanish under the cursor.
  const shown = useRef(new Set<string>()).current
  for (const key of all) {
    const isUsual = usual?.includes(key) ?? key === all[0]
    if (isUsual || listOf(schema.required).includes(key) || bind(key).value !== undefined)
      shown.add(key)
  }
  return (
    <>
      {all
        .filter((key) => expanded || shown.has(key))
        .map((key) => (
          <SchemaField
            key={key}
            name={`${name}.${key}`}
            schema={withoutNull(properties[key])}
            custom={custom}
            {...bind(key)}
          />
        ))}
      {all.some((key) => !shown.has(key)) && (
        <Button
          small
          variant="ghost"
          icon={expanded ? ChevronUp : ChevronDown}
          className={css.add}
          aria-expanded={expanded}
          onClick={() => expand(!expanded)}
        >
          {t(expanded ? 'fewer' : 'more')}
        </Button>
      )}
    </>
  )
}
