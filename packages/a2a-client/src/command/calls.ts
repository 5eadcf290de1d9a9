import { subcommand, type Invocation, type Subcommand } from '@dsh-errand/commands'
import { callOperation, type Operation } from '@dsh-errand/control/operation'
import { printable } from '@dsh-errand/plugin-kit/text'
import { describeContent, failureOf, questionOf, type CallReport } from '../calls/report.ts'
import { isQuestion } from '../client/result.ts'
import type { RemoteOperations } from '../operations.ts'
import { unlessFailed } from '../tools/render.ts'

function describeReply(report: CallReport): string {
  const { remote, taskId, state, status } = report
  const lines = describeContent(report)
  if (isQuestion(state)) {
    lines.push(
      `${remote} asks: ${questionOf(remote, report)}`,
      `/a2a answer ${remote} ${taskId} <text>`,
    )
  } else if (state === 'working') {
    lines.push(
      `${remote} is still working. ${status}`.trim(),
      `/a2a calls check ${remote} ${taskId}`,
    )
  }
  const ending = failureOf(remote, report)?.message
  return (
    printable([...lines, ...(ending ? [ending] : [])].join('\n\n')) ||
    `${remote} completed the task and gave no output.`
  )
}

/** The subcommands of `/a2a` that talk to a remote, in the chat's own conversation. */
export function callCommands(operations: RemoteOperations): Subcommand[] {
  const call = <Input>(operation: Operation<Input, CallReport>, input: object, from: Invocation) =>
    callOperation(
      operation,
      { ...input, session: from.sessionId, cwd: from.cwd, chatCall: from.commandId },
      from.signal,
    )
  /** A task that did not complete makes the command fail. */
  const reply = async (calling: Promise<CallReport>) => describeReply(unlessFailed(await calling))
  const file = { type: 'list', description: 'A file in the working directory to send.' } as const
  return [
    subcommand({
      name: 'send',
      description: 'Sends a message to a remote.',
      args: { remote: 'required', message: 'rest' },
      flags: {
        skill: { type: 'value', description: 'The id of a skill.' },
        file,
        new: { type: 'switch', description: 'Starts a new conversation.' },
      },
      run({ args, flags, ...from }) {
        const input = { ...args, skill: flags.skill, files: flags.file, newConversation: flags.new }
        return reply(call(operations.send, input, from))
      },
    }),
    subcommand({
      name: 'answer',
      description: "Answers a remote's question.",
      args: { remote: 'required', taskId: 'required', message: 'rest' },
      flags: { file },
      run: ({ args, flags, ...from }) =>
        reply(call(operations.send, { ...args, files: flags.file }, from)),
    }),
    subcommand({
      name: 'calls check',
      description: 'Waits for a remote task that was still working.',
      args: { remote: 'required', taskId: 'required' },
      run: ({ args, ...from }) => reply(call(operations.checkTask, args, from)),
    }),
    subcommand({
      name: 'calls cancel',
      description: 'Cancels a remote task.',
      args: { remote: 'required', taskId: 'required' },
      run: async ({ args, ...from }) =>
        describeReply(await call(operations.cancelTask, args, from)),
    }),
  ]
}
