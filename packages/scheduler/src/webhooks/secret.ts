/** A webhook's secret is kept in DSH's credentials, and its definition holds only the name. */
import { credentialName, ownCredentialName, type SecretStore } from '@dsh-errand/secrets'
import type { ScheduleDefinition, SchedulePlan } from '../definition.ts'
import { invalid } from '../invalid.ts'

/** The credential of a secret that was given by its value. It is deleted with its webhook. */
export const ownSecretOf = (id: string) => ownCredentialName('webhook', id, 'secret')

export function withOwnSecret(id: string, definition: ScheduleDefinition): ScheduleDefinition {
  if (!definition.webhook) throw invalid('Only a webhook takes a secret.')
  return { ...definition, webhook: { ...Object(definition.webhook), secretEnv: ownSecretOf(id) } }
}

/** Refuses a secret that was pasted where its name belongs, and leaves it out of the message. */
export async function checkSecretName(
  secrets: SecretStore,
  plan: SchedulePlan,
  earlier?: SchedulePlan,
) {
  const name = plan.webhook?.secretEnv
  if (name === undefined || name === earlier?.webhook?.secretEnv) return
  if (credentialName.safeParse(name).success) return
  if (await secrets.read(name).catch(() => undefined)) return
  throw invalid("A webhook names its secret's credential, such as HOOK_SECRET, and not its value.")
}

export async function dropOwnSecret(
  secrets: SecretStore,
  id: string,
  earlier?: SchedulePlan,
  plan?: SchedulePlan,
) {
  const own = ownSecretOf(id)
  if (earlier?.webhook?.secretEnv === own && plan?.webhook?.secretEnv !== own) {
    await secrets.delete(own)
  }
}
