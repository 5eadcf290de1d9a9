import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { takesImages } from './models.ts'
import type { Agent, Block, Dispose, DshServices, ModelChoice } from './types.ts'

export type Image = { name: string; mediaType: string; data: Uint8Array }

/** One image in the history of a text-only model would fail every later turn as well. */
export async function attachImage(
  host: DshServices,
  model: ModelChoice,
  image: Image,
): Promise<Block> {
  const attachments = host.get('attachments')
  if (attachments === undefined || !(await takesImages(host, model))) {
    const message = `"${image.name}" is an image, and this agent's model takes only text. Leave it out.`
    throw new ErrandError('unsupported-content', message)
  }
  try {
    return { type: 'image', attachment: await attachments.saveImage(image) }
  } catch (error) {
    const message = `DSH refused the image "${image.name}": ${messageOf(error)}`
    throw new ErrandError('unsupported-content', message, { cause: error })
  }
}

/**
 * From 0.1.2, DSH tells a model where in the home each image is stored, and no event comes between.
 * Until the returned function is called, the store gives no path to an agent for which `hides` holds.
 */
export function hideImagePaths(host: DshServices, hides: (agent: Agent) => boolean): Dispose {
  const attachments = host.get('attachments')
  const pathOf = attachments?.imageHostPath
  if (attachments === undefined || pathOf === undefined) return () => {}
  attachments.imageHostPath = (image) => {
    const agent = host.agents.currentInitiator()
    return agent && hides(agent) ? undefined : pathOf.call(attachments, image)
  }
  // What is left is the method of its class.
  return () => delete attachments.imageHostPath
}
