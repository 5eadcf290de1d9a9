/** The keys of a workflow file, of each action and of a test case, from their schemas. */
import { toJsonSchema, type Schema } from '@dsh-errand/plugin-kit'
import { INPUT, STEP, WORKFLOW } from '../../packages/workflow-graph/src/file/shape.ts'
import { testCase, visit } from '../../packages/workflow-test/src/cases.ts'
import { fieldNames, fieldTable, type FieldSchema } from './fields.ts'

/** As the operation `executors.list` describes one. */
export interface ExecutorSchemas {
  kind: string
  description: string
  settings: FieldSchema & { properties?: Record<string, { 'x-keys'?: Record<string, string[]> }> }
  output: FieldSchema
  literalSettings: string[]
}

const list = (names: string[]) => names.map((name) => `\`${name}\``).join(', ')

/** `apart` names the keys whose entries have a table of their own. */
function keysOf(schema: Schema, apart: string[] = []): string {
  const shape: FieldSchema = toJsonSchema(schema, 'input')
  for (const key of apart) delete shape.properties?.[key]?.additionalProperties
  return fieldTable(shape, 2) ?? ''
}

function actionSection(executor: ExecutorSchemas): string[] {
  const { kind, description, settings, output, literalSettings } = executor
  const choices = Object.entries(settings.properties ?? {}).flatMap(([key, field]) =>
    Object.entries(field['x-keys'] ?? {}).map(
      ([value, keys]) => `- \`${key}: ${value}\` takes ${list(keys)}.`,
    ),
  )
  const fields = fieldNames(output)
  return [
    `### ${kind}`,
    description,
    fieldTable(settings, 2) ?? 'It has no settings.',
    choices.join('\n'),
    literalSettings.length > 0 ? `No expressions are allowed in ${list(literalSettings)}.` : '',
    fields && `Its output can have ${fields}.`,
  ].filter(Boolean)
}

export function workflowReference(executors: ExecutorSchemas[]): string[] {
  return [
    '# Workflow reference',
    '[Writing workflows](../workflows.md) explains these keys. `errand check --schema` prints the whole schema.',
    '## The file',
    keysOf(WORKFLOW, ['inputs', 'steps']),
    '## An input',
    keysOf(INPUT),
    '## A step',
    'A step has these keys, and at most one [action](#actions).',
    keysOf(STEP),
    '## Actions',
    'An action is written in the same way in a step, a skill and a schedule.',
    ...executors.toSorted((a, b) => (a.kind < b.kind ? -1 : 1)).flatMap(actionSection),
    '## A test case',
    keysOf(testCase, ['steps']),
    '### A visit',
    fieldTable(toJsonSchema(visit, 'input'), 1) ?? '',
  ]
}
