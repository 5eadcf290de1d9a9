import type { Json } from '@dsh-errand/tasks'
import stripAnsi from 'strip-ansi'
import { fieldsOf, textOf } from '../../json.ts'
import { Facts, Muted, Stack } from '../layout.tsx'
import { t } from '../texts.ts'
import { Code } from './code.tsx'
import { Markdown } from './markdown.tsx'

const SHORT = 80

const pretty = (value: Json | undefined) => JSON.stringify(value, null, 2) ?? ''

function isCommandResult(value: Json | undefined): boolean {
  const { exitCode, stdout, stderr, truncated: _, ...others } = fieldsOf(value)
  const hasStreams = typeof stdout === 'string' && typeof stderr === 'string'
  return typeof exitCode === 'number' && hasStreams && Object.keys(others).length === 0
}

function CommandResult({ value }: { value: Json | undefined }) {
  const { exitCode, stdout, stderr, truncated } = fieldsOf(value)
  return (
    <Stack>
      {stdout && <Code text={stripAnsi(textOf(stdout))} />}
      {stderr && <Facts facts={[[t('stderr'), <Code text={stripAnsi(textOf(stderr))} />]]} />}
      <Muted>
        {t('exitCode', { code: textOf(exitCode) })} {truncated && t('middleCut')}
      </Muted>
    </Stack>
  )
}

/** Text as Markdown, a command's result as what it printed, and anything else as JSON. */
export function Value({ value }: { value: Json }) {
  if (typeof value === 'string') return <Markdown text={value} />
  const parts = Array.isArray(value) ? value : Object.values(fieldsOf(value))
  if (isCommandResult(value)) return <CommandResult value={value} />
  if (!parts.some(isCommandResult)) return <Code text={pretty(value)} />
  return <Fields value={Object.fromEntries(Object.entries<Json>(Object(value)))} />
}

function literal(value: Json | undefined) {
  if (isCommandResult(value)) return <CommandResult value={value} />
  const line = textOf(value)
  if (line.length <= SHORT && !line.includes('\n')) return line && <code>{line}</code>
  return <Code text={typeof value === 'string' ? value : pretty(value)} />
}

/** A map's fields by name, each exactly as it is: for settings and for what is to be approved. */
export function Fields({ value }: { value: Json }) {
  const fields = Object.entries(fieldsOf(value))
  if (fields.length === 0 || isCommandResult(value)) return literal(value)
  return <Facts facts={fields.map(([name, field]) => [name, literal(field)])} />
}
