import type { AgentCard } from '@dsh-errand/a2a-protocol'
import { fields, table } from '@dsh-errand/plugin-kit/text'

/** A card as plain text, for a person who is deciding whether to call its agent. */
export function describeCard(card: AgentCard): string {
  const about = fields({
    Name: card.name,
    Version: card.version,
    Description: card.description,
    Provider: card.provider?.organization,
    Interfaces: card.supportedInterfaces
      .map(
        ({ protocolBinding, protocolVersion, url }) =>
          `${protocolBinding} ${protocolVersion} ${url}`,
      )
      .join('\n'),
    Streams: card.capabilities.streaming === true,
    Authentication: Object.keys(card.securitySchemes ?? {}).join(', ') || 'none declared',
  })
  const rows = card.skills.map(({ id, name, description }) => [id, description || name])
  return rows.length > 0 ? `${about}\n\n${table(['SKILL', 'DESCRIPTION'], rows)}` : about
}
