import type { WorkflowSummary } from '@dsh-errand/workflow'
import { useOperation } from '../api/hooks.ts'
import { Problem } from '../ui/feedback.tsx'
import { useDebounced } from '../ui/form/debounced.ts'
import { Field, Select } from '../ui/form/form.tsx'
import { t } from './texts.ts'

/** The workflows that a directory sees, and the inputs of the one with this id. */
export function useWorkflows(directory: string, id: string) {
  const settled = useDebounced(directory.trim())
  const cwd = settled || undefined
  const list = useOperation('workflows.list', { cwd }, { keepPrevious: true, fresh: true })
  const chosen = list.data?.workflows.find((workflow) => workflow.id === id)
  const file = useOperation(
    'workflows.get',
    { file: chosen?.file, cwd },
    { enabled: chosen !== undefined, fresh: true },
  )
  const isCurrent = settled === directory.trim() && !list.isFetching && !file.isFetching
  return {
    workflows: list.data?.workflows,
    chosen,
    error: list.error,
    inputs: file.data?.workflow?.inputs ?? {},
    /** The same, but only once they are known to be those of this directory's file as it is now. */
    declared: isCurrent ? file.data?.workflow?.inputs : undefined,
  }
}

interface Props {
  workflows: WorkflowSummary[] | undefined
  value: string
  onChange: (id: string) => void
}

export function WorkflowField({ workflows = [], value, onChange }: Props) {
  const chosen = workflows.find(({ id }) => id === value)
  const problem = chosen?.problems.find(({ severity }) => severity === 'error')
  const options = workflows.map(({ id, name, inputSchema }) => ({
    value: id,
    label: inputSchema ? name : t('broken', { name }),
  }))
  return (
    <Field label={t('workflow')} hint={chosen?.description}>
      <Select
        required
        value={value}
        onChange={onChange}
        blank={value === '' && t('choose')}
        options={chosen || value === '' ? options : [value, ...options]}
      />
      <Problem
        error={
          problem && { message: t('problem', { line: problem.line, message: problem.message }) }
        }
      />
    </Field>
  )
}
