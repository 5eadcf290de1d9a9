/** What a run is to the others in its history of resumes and reruns. */
import { isFinished } from '@dsh-errand/plugin-kit'
import type { RunSummary } from '@dsh-errand/workflow'
import type { RunDetail } from '../../../api/operations/runs.ts'
import { t } from './texts.ts'

const isAlone = ({ again }: RunSummary) => again?.mode === 'only'

/** The run, then the one that it continues, and so on. */
export function lineOf(run: RunDetail): RunSummary[] {
  const line: RunSummary[] = [run]
  for (const { continues } of line) line.push(...run.history.filter(({ id }) => id === continues))
  return line
}

/** A step that was run alone neither finishes the work nor takes it over. */
export function isResumable(run: RunDetail): boolean {
  const later = run.history.slice(run.history.findIndex(({ id }) => id === run.id) + 1)
  const whole = lineOf(run).find((one) => !isAlone(one))
  const isDone = run.state === 'completed' && whole?.state === 'completed'
  return isFinished(run) && !isDone && later.every(isAlone)
}

/** How a run takes up an earlier one. */
export function modeName(mode: string | undefined, step = ''): string {
  const isKnown = mode === 'resume' || mode === 'from' || mode === 'only'
  return t(`mode.${isKnown ? mode : 'unknown'}`, { step })
}
