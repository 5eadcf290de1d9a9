import { duration, parse, toMilliseconds } from '@dsh-errand/plugin-kit'
import { credentialName } from '@dsh-errand/secrets'
import { z } from 'zod'
import { event, type Notification } from '../messages/notification.ts'

/** One value or a list of them, as a list. */
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given) => [given].flat(), z.array(item).min(1))

const channelName = z
  .string()
  .regex(/^[\p{L}\p{N}_.-]{1,64}$/u, 'expected a name of letters, digits, . - and _')

export const settings = z
  .strictObject({
    format: z.enum(['slack', 'feishu', 'dingtalk', 'json']),
    urlEnv: credentialName.describe("The credential that holds the webhook's URL."),
    secretEnv: credentialName.optional().describe('The credential that signs its messages.'),
    events: oneOrMore(event)
      .default(['completed', 'failed', 'input-required'])
      .describe('What to post about. Default: all but canceled.'),
    only: z
      .record(z.string(), oneOrMore(z.union([z.string(), z.number().transform(String)])))
      .default({})
      .describe('Only the tasks whose fields or labels have these values.'),
    language: z
      .enum(['en', 'zh'])
      .default('en')
      .describe('The language of the headings and the links.'),
    answerLinks: z
      .boolean()
      .default(true)
      .describe('Whether a question comes with a link to answer it.'),
    recipient: z
      .string()
      .trim()
      .min(1)
      .max(80)
      .optional()
      .describe(
        'The one person who reads this channel. Answers by its links are recorded as theirs.',
      ),
    timeout: duration
      .transform(toMilliseconds)
      .refine((ms) => ms > 0 && ms <= 300_000, 'expected more than 0 and at most 5m')
      .prefault('10s')
      .describe('For one delivery.'),
  })
  .refine(({ format, secretEnv }) => format !== 'slack' || secretEnv === undefined, {
    path: ['secretEnv'],
    error: "Slack's webhooks take no signature",
  })

/** One webhook, and what it is to hear of. */
export type Channel = z.infer<typeof settings> & {
  name: string
  /** When it was made, if at run time. An earlier channel of its name may have left the feed midway. */
  since?: number
}

/** Refuses with `invalid-channel`. */
export async function readChannel(name: string, given: unknown): Promise<Channel> {
  await parse(channelName, name, 'invalid-channel', 'Its name is not valid')
  return {
    name,
    ...(await parse(settings, given, 'invalid-channel', 'Its settings are not valid')),
  }
}

export function wants(
  { events, only, since = 0 }: Channel,
  { event: what, facts, at }: Notification,
): boolean {
  const matches = ([name, values]: [string, string[]]) =>
    Object.hasOwn(facts, name) && values.some((value) => value === '*' || value === facts[name])
  return at >= since && events.some((one) => one === what) && Object.entries(only).every(matches)
}
