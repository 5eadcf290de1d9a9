import { duration, parse, toMilliseconds } from '@dsh-errand/plugin-kit'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import { credentialName } from '@dsh-errand/secrets'
import { z } from 'zod'

const address = httpUrl.refine((text) => !/[?#]/u.test(text), 'must not have a query')

/** A forge, as config declares it and as the catalog keeps it. */
export const forgeSettings = z.strictObject({
  kind: z.string().min(1).describe('github, gitlab, gitea, forgejo, gitee, or that of a plugin.'),
  url: address.describe('The address of its web pages, such as https://github.com.'),
  tokenEnv: credentialName.describe('The name of the credential that holds its token.'),
  apiUrl: address.optional().describe('The address of its API, if that is not the usual one.'),
  poll: duration
    .refine((text) => toMilliseconds(text) >= 100, 'expected 100ms or more')
    .optional()
    .describe('How often to look at checks, and for answers. Default: 15s.'),
})

export type ForgeSettings = z.infer<typeof forgeSettings>

export const readSettings = (entry: unknown, name: string): Promise<ForgeSettings> =>
  parse(forgeSettings, entry, 'invalid-forge', `The forge ${name} is not valid`)
