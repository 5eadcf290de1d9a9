/** An agent's `output` schema as a list of fields. */
import { isObject } from '@dsh-errand/plugin-kit'
import type { JsonObject } from '@dsh-errand/tasks'
import { X } from 'lucide-react'
import { useState } from 'react'
import { fieldsOf, listOf, textOf } from '../../../../json.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { Choice, labelled, Select } from '../../../../ui/form/form.tsx'
import { Spacer } from '../../../../ui/layout.tsx'
import { freeName } from '../../canvas/palette.tsx'
import { t } from '../../texts.ts'
import { AddButton } from '../fields.tsx'
import css from '../inspector.module.css'
import { NameInput, useFreeKey, type ControlProps } from './controls.tsx'
import { enumFrom, enumText, fitsOneLine } from './enum-text.ts'
import { YamlControl, YamlToggle } from './yaml-control.tsx'

const TYPES = {
  text: { type: 'string' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  choice: { enum: ['yes', 'no'] },
  list: { type: 'array', items: { type: 'string' } },
}
const NAMES = ['text', 'number', 'boolean', 'choice', 'list'] as const

function typeOf({ type, enum: values }: JsonObject) {
  return values ? 'choice' : NAMES.find((name) => fieldsOf(TYPES[name]).type === type)
}

type Row = { name: string; shape: JsonObject; required: boolean }

export function OutputFields(props: ControlProps) {
  const schema = fieldsOf(props.value)
  const rows = Object.entries(fieldsOf(schema.properties)).map(([name, shape]): Row => ({
    name,
    shape: fieldsOf(shape),
    required: listOf(schema.required).includes(name),
  }))
  const names = rows.map(({ name }) => name)
  const isFree = useFreeKey(names)
  const isSimple = props.value === undefined || isObject(schema.properties)
  const [asYaml, setAsYaml] = useState(false)

  function write(next: Row[]): void {
    const required = next.filter((row) => row.required).map(({ name }) => name)
    const properties = Object.fromEntries(next.map(({ name, shape }) => [name, shape]))
    props.set(next.length === 0 ? undefined : { type: 'object', ...schema, required, properties })
  }

  function fieldOf(row: Row, index: number) {
    function change(changes: Partial<Row>): true {
      write(rows.with(index, { ...row, ...changes }))
      return true
    }
    const { type: _type, enum: values, items: _items, ...rest } = row.shape
    const retype = (name: string) =>
      change({ shape: { ...fieldsOf(fieldsOf(TYPES)[name]), ...rest } })
    return (
      <div key={index} role="group" aria-label={row.name} className={css.entry}>
        <div className={css.line}>
          <NameInput
            label={t('name')}
            name={row.name}
            onRename={(name) => isFree(name) && change({ name })}
          />
          <Select
            aria-label={t('type')}
            value={typeOf(row.shape) ?? ''}
            onChange={retype}
            blank={!typeOf(row.shape) && textOf(row.shape.type)}
            options={labelled(NAMES, (one) => t(`type.${one}`))}
          />
          <IconButton
            icon={X}
            label={t('remove', { name: row.name })}
            onClick={() => write(rows.toSpliced(index, 1))}
          />
        </div>
        {values && fitsOneLine(row.shape) && (
          <NameInput
            label={t('type.choice.values')}
            name={enumText(row.shape)}
            onRename={(text) =>
              change({ shape: { ...row.shape, enum: enumFrom(text, row.shape) } })
            }
          />
        )}
        <Choice
          label={t('required')}
          checked={row.required}
          onChange={(required) => change({ required })}
        />
      </div>
    )
  }

  const add = () =>
    write([...rows, { name: freeName('field', names, '_'), shape: TYPES.text, required: true }])
  const raw = asYaml || !isSimple
  return (
    <div className={css.column}>
      {raw ? <YamlControl {...props} /> : rows.map(fieldOf)}
      <div className={css.buttons}>
        {!raw && <AddButton label={t('addField')} onClick={add} />}
        <Spacer />
        <YamlToggle isOn={raw} disabled={!isSimple} onChange={setAsYaml} />
      </div>
    </div>
  )
}
