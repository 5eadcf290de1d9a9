import { z } from 'zod'
import type { AgentQuestion } from '../turn/checkpoint.ts'
import { defineTool, type TurnTool } from './tool.ts'

// The name and arguments are those of DSH's own tool, which this one shadows.
const input = z.object({
  questions: z
    .array(
      z.object({
        id: z.string().optional(),
        question: z.string().trim().min(1),
        header: z.string().optional(),
        options: z
          .array(z.object({ label: z.string().trim().min(1), description: z.string().optional() }))
          .optional(),
        multi_select: z.boolean().optional(),
      }),
    )
    .min(1),
})

type Asked = z.infer<typeof input>['questions']

/** Several questions become one, since a task has one open at a time. */
function merge(questions: Asked): AgentQuestion {
  const [only] = questions.length === 1 ? questions : []
  const choices = only?.multi_select ? [] : [...new Set(only?.options?.map(({ label }) => label))]
  const texts = questions.map(({ question, options = [] }, index) => {
    const explained = choices.length === 0 || options.some(({ description }) => description)
    const lines = (explained ? options : []).map(({ label, description }) =>
      description ? `- ${label}: ${description}` : `- ${label}`,
    )
    return [only ? question : `${index + 1}. ${question}`, ...lines].join('\n')
  })
  return { text: texts.join('\n\n'), ...(choices.length > 0 && { choices }) }
}

export function askTool(conclude: (question: AgentQuestion) => Promise<void>): TurnTool {
  return defineTool({
    name: 'ask_user_question',
    description:
      'Ask the user when you cannot go on without a decision or missing information. This ends your turn, and the answer comes as the next message.',
    input,
    concludes: true,
    async run({ questions }) {
      await conclude(merge(questions))
      return 'Asked. The answer will come as the next message.'
    },
  })
}
