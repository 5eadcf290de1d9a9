import { defineOperation } from '@dsh-errand/control/operation'
import { z } from 'zod'
import type { ServerDeps } from '../deps.ts'

export const cardOperation = ({ cards, directory, listener }: ServerDeps) =>
  defineOperation({
    name: 'endpoints.card',
    description: "Gives an endpoint's public card.",
    input: z.strictObject({ id: z.string() }),
    output: z.looseObject({}),
    handler: async ({ id }) =>
      cards.sign(await cards.build(directory.endpoints.get(id), await listener.baseUrl())),
  })
