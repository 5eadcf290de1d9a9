/** What people write out of habit from other tools, and how it is said here. */
import { own } from '../values.ts'

const ORDER = 'Name this step in the "next" of each step that it waits for.'
const CONDITION = 'Put the condition in the "routes" of the step before.'
const COMMAND = 'A command goes in an action: shell: { run: … }.'

const STEP_KEYS: Record<string, string> = {
  needs: ORDER,
  dependsOn: ORDER,
  depends_on: ORDER,
  if: CONDITION,
  when: CONDITION,
  run: COMMAND,
  command: COMMAND,
  env: 'Indent it under "shell", beside "run".',
  prompt: 'A prompt goes in an action: agent: { prompt: … }.',
}

const ROUTE_KEYS: Record<string, string> = {
  else: 'A last route with "to" and no "if" takes the rest.',
}

const TYPES: Record<string, string> = {
  string: 'text',
  int: 'number',
  integer: 'number',
  bool: 'boolean',
  array: 'list',
  object: 'json',
}

/** Advice on a key that the map with the keys `known` does not have. */
export function keyAdvice(key: string, known: string[]): string | undefined {
  if (known.includes('routes')) return own(STEP_KEYS, key)
  return known.includes('to') ? own(ROUTE_KEYS, key) : undefined
}

/** The one of `values` that another tool calls `value`. */
export function synonym(value: string, values: string[]): string | undefined {
  return values.find((ours) => ours === own(TYPES, value))
}
