import { defineOperation } from '@dsh-errand/control/operation'
import { z } from 'zod'
import type { RemoteCalls } from './calls/calls.ts'
import { callReport } from './calls/report.ts'
import type { RemoteEditor } from './remotes/editor.ts'
import { givenSecrets } from './remotes/own-secrets.ts'
import type { RemoteRegistry } from './remotes/registry.ts'
import { Remote } from './remotes/remote.ts'
import { remoteName, remoteSettings, skillSettings } from './remotes/settings.ts'
import { agentCard, remoteView, viewOf } from './remotes/view.ts'

const named = z.strictObject({ name: z.string() })

/** With `clientSecret`, an OAuth client names no credential. */
const oauth = remoteSettings.shape.oauth.unwrap().partial({ clientSecretEnv: true }).optional()
const connecting = remoteSettings.extend({ oauth, ...givenSecrets.shape })

const caller = z.strictObject({
  remote: z.string(),
  session: z.string().optional().describe('The DSH session whose conversation to use.'),
  chatCall: z
    .string()
    .optional()
    .describe('The id of the command, by which the chat finds the task.'),
  cwd: z.string().optional().describe("Where files are read and saved. Default: DSH's directory."),
})

const operator = (
  { session = '', cwd = process.cwd(), chatCall }: z.infer<typeof caller>,
  signal: AbortSignal,
) => ({ session, cwd, chatCall, signal, kind: 'operator' }) as const

/** The operations `remotes.*`. */
export function remoteOperations(
  registry: RemoteRegistry,
  editor: RemoteEditor,
  calls: RemoteCalls,
) {
  return {
    list: defineOperation({
      name: 'remotes.list',
      description: 'Lists the remotes, with their state and skills.',
      input: z.strictObject({}),
      output: z.object({ remotes: z.array(remoteView) }),
      handler: async () => ({ remotes: (await registry.list()).map(viewOf) }),
    }),
    get: defineOperation({
      name: 'remotes.get',
      description: 'Gives one remote, with its last good card.',
      input: named,
      output: remoteView.extend({ card: agentCard.nullable() }),
      async handler({ name }) {
        const entry = await registry.entry(name)
        return { ...viewOf(entry), card: (entry instanceof Remote && entry.fetched?.card) || null }
      },
    }),
    preview: defineOperation({
      name: 'remotes.preview',
      description: "Fetches an agent's card and tries the credentials, and stores nothing.",
      input: connecting,
      output: z.object({
        card: agentCard,
        interface: z.object({ url: z.string(), binding: z.string(), version: z.string() }),
        refusal: z
          .object({ code: z.string(), message: z.string() })
          .nullable()
          .describe('Why calls would be turned away.'),
      }),
      handler: ({ token, apiKey, clientSecret, ...settings }, signal) =>
        editor.preview(settings, { token, apiKey, clientSecret }, signal),
    }),
    add: defineOperation({
      name: 'remotes.add',
      description:
        'Adds a remote and connects to it. One that cannot be reached is kept, as failed.',
      input: connecting.extend({ name: remoteName }),
      output: remoteView,
      handler: async ({ name, token, apiKey, clientSecret, ...settings }) =>
        viewOf(await editor.add(name, settings, { token, apiKey, clientSecret })),
    }),
    update: defineOperation({
      name: 'remotes.update',
      description:
        'Replaces the settings that are given. Null takes one away. A URL at another origin drops its credentials.',
      input: named.extend({
        ...givenSecrets.shape,
        settings: z.record(z.string(), z.json()).default({}),
        version: remoteView.shape.version.optional(),
      }),
      output: remoteView,
      handler: async ({ name, settings, ...options }) =>
        viewOf(await editor.update(name, () => settings, options)),
    }),
    setSkill: defineOperation({
      name: 'remotes.setSkill',
      description: "Switches one skill, or describes it. An empty description restores the card's.",
      input: named.extend({ skill: z.string(), ...skillSettings.shape }),
      output: remoteView,
      handler: async ({ name, skill, ...changes }) =>
        viewOf(await editor.setSkill(name, skill, changes)),
    }),
    remove: defineOperation({
      name: 'remotes.remove',
      description: 'Removes a remote, with its tools and the secrets that were given with it.',
      input: named,
      output: z.object({}),
      handler: ({ name }) => editor.remove(name).then(() => ({})),
    }),
    refresh: defineOperation({
      name: 'remotes.refresh',
      description: "Fetches a remote's card again, and tries its credentials.",
      input: named,
      output: remoteView,
      async handler({ name }, signal) {
        const remote = await registry.find(name)
        await remote.refresh(signal)
        if (remote.enabled) await remote.check(signal)
        return viewOf(remote)
      },
    }),
    send: defineOperation({
      name: 'remotes.send',
      description: "Sends a message, or with taskId an answer, and waits for the remote's reply.",
      input: caller.extend({
        message: z.string().trim().min(1, 'give the text to send'),
        skill: z.string().optional(),
        data: z.json().optional(),
        files: z.array(z.string()).optional(),
        taskId: z.string().optional(),
        newConversation: z.boolean().optional(),
      }),
      output: callReport,
      handler: (input, signal) => calls.send(operator(input, signal), input),
    }),
    checkTask: defineOperation({
      name: 'remotes.checkTask',
      description: 'Waits for a remote task that was still working.',
      input: caller.extend({ taskId: z.string().min(1) }),
      output: callReport,
      handler: (input, signal) => calls.check(operator(input, signal), input),
    }),
    cancelTask: defineOperation({
      name: 'remotes.cancelTask',
      description: 'Cancels a remote task.',
      input: caller.extend({ taskId: z.string().min(1) }),
      output: callReport,
      handler: (input, signal) => calls.cancel(operator(input, signal), input),
    }),
  }
}

export type RemoteOperations = ReturnType<typeof remoteOperations>
