/** What a model is told when the arguments of its call are not a JSON object. */
import { messageOf } from '@dsh-errand/plugin-kit'

/** For when DSH has dropped the call, so that nothing more is known of it. */
export const BROKEN_CALL =
  'The arguments of the tool call were not valid JSON for an object, so it was not run.'

/** DSH hands on arguments that it could not parse as the text that the model wrote. */
export function problemOfArguments(args: unknown): string | undefined {
  if (typeof args !== 'string') return undefined
  try {
    JSON.parse(args)
    return 'The arguments are a string. Write the JSON object itself, with no quotes around it.'
  } catch (error) {
    return `The arguments are not valid JSON: ${messageOf(error)}.`
  }
}
