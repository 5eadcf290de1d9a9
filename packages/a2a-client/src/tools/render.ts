import { ErrandError } from '@dsh-errand/plugin-kit'
import { describeContent, failureOf, questionOf, type CallReport } from '../calls/report.ts'
import { isQuestion } from '../client/result.ts'

function nextStep(report: CallReport): string[] {
  const { remote, taskId, state, status, text } = report
  const ids = `remote ${JSON.stringify(remote)} and taskId ${JSON.stringify(taskId)}`
  if (isQuestion(state)) {
    const needs = state === 'auth-required' ? 'needs authorization from the person' : 'asks'
    return [
      `${remote} ${needs}: ${questionOf(remote, report)}`,
      `To answer, call a2a_send with ${ids}.`,
    ]
  }
  if (state === 'working') {
    const doing = status ? `: ${status}` : '.'
    return [
      `${remote} is still working${doing}`,
      `To wait for it or cancel it, call a2a_task with ${ids}.`,
    ]
  }
  const failure = failureOf(remote, report)
  if (failure) return [failure.message]
  return status && status !== text ? [`${remote} adds: ${status}`] : []
}

/** What the model reads: the answer, and what to do if there is more to come. */
export function renderReport(report: CallReport): string {
  const lines = [...describeContent(report), ...nextStep(report)]
  return lines.join('\n\n') || `${report.remote} completed the task and gave no output.`
}

/** A task that did not complete is an error of the tool, so that no model takes it for an answer. */
export function unlessFailed(report: CallReport): CallReport {
  const failure = failureOf(report.remote, report)
  if (!failure) return report
  const partial = describeContent(report)
  const lines =
    partial.length > 0 ? [failure.message, 'Its unfinished output:', ...partial] : [failure.message]
  throw new ErrandError(failure.code, lines.join('\n\n'))
}
