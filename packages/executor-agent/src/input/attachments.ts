/** How the files sent with a brief or an answer reach the model. */
import { readFile, stat } from 'node:fs/promises'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { TaskFile } from '@dsh-errand/tasks'
import { lookup } from 'mrmime'
import type { Image } from '../host/images.ts'
import type { Block } from '../host/types.ts'

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif']
const MAX_IMAGES = 20
/** For all of a message's files together. */
const MAX_INLINE_BYTES = 256 * 1024
/** Well past any image that DSH takes. This only keeps a larger file out of memory. */
const MAX_READ_BYTES = 32 * 1024 * 1024
const TEXT_TYPE = /^text\/|[/+](?:json|xml|yaml|toml)$/u

export interface AttachmentPolicy {
  /** Whether the agent lacks file tools, so that a file's text must go into the prompt. */
  inline: boolean
  /** Whether a file of a kind or size that the agent cannot take is left out, rather than refused. */
  lenient: boolean
  /** Whether the agent can run commands, and so convert text that DSH's file tools refuse. */
  converts: boolean
  /** Refuses with `unsupported-content`. */
  attach(image: Image): Promise<Block>
}

const refuse = (message: string) => new ErrandError('unsupported-content', message)

function mediaTypeOf({ mediaType, name }: TaskFile): string | undefined {
  const stated = mediaType?.split(';')[0]?.trim().toLowerCase()
  return stated && stated !== 'application/octet-stream' ? stated : lookup(name)
}

async function sizeOf(name: string, path: string): Promise<number> {
  const found = await stat(path).catch(() => undefined)
  if (found?.isFile()) return found.size
  throw new ErrandError('file-not-found', `The file "${name}" is missing. Send it again.`)
}

/** Undefined for what is not UTF-8 text. UTF-16 with no byte-order mark shows only by its NULs. */
function decode(bytes: Buffer): string | undefined {
  try {
    return bytes.includes(0) ? undefined : new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** Tells text in another encoding from a file that was never text, such as an archive. */
function isMeantAsText(bytes: Buffer, mediaType: string): boolean {
  if (TEXT_TYPE.test(mediaType) || ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2)))
    return true
  return !bytes.includes(0) && mediaType !== 'application/pdf'
}

/** The files of one message, as paragraphs of its text and images to attach. */
export class MessageAttachments {
  readonly images: Block[] = []
  /** For the person who sent them: what the agent cannot read as it is, and why. */
  readonly notices: string[] = []
  readonly #policy: AttachmentPolicy
  #inlined = 0

  constructor(policy: AttachmentPolicy) {
    this.#policy = policy
  }

  async describe(file: TaskFile): Promise<string> {
    const { name, path, url } = file
    const label = `Attached file ${JSON.stringify(name)}`
    if (path === undefined) return `${label} is a link, which has not been opened: ${url}`
    const { inline, lenient, converts } = this.#policy
    const where = inline ? label : `${label}, at ${path}`
    const size = await sizeOf(name, path)
    const mediaType = mediaTypeOf(file) ?? ''
    const isImage = IMAGE_TYPES.includes(mediaType)
    const bytes = size > MAX_READ_BYTES ? undefined : await readFile(path)
    const text = bytes && !isImage ? decode(bytes) : undefined
    if (bytes && !isImage && text === undefined && isMeantAsText(bytes, mediaType)) {
      const cause = `"${name}" is not UTF-8 text. It may be in GBK or UTF-16.`
      if (!converts) throw refuse(`${cause} Save it as UTF-8, and send it again.`)
      this.notices.push(`${cause} The agent is told to convert it.`)
      return `${where}: it is not UTF-8, so convert a copy before you read it.`
    }
    try {
      if (isImage) return `${where}: ${await this.#attach(name, mediaType, bytes)}`
      return inline ? `${label}:\n${this.#inline(name, size, text)}` : where
    } catch (error) {
      if (!lenient || codeOf(error) !== 'unsupported-content') throw error
      this.notices.push(`The agent is not shown "${name}". ${messageOf(error)}`)
      return `${where}: it cannot be shown to you.`
    }
  }

  async #attach(name: string, mediaType: string, data: Uint8Array | undefined): Promise<string> {
    if (!data) throw refuse(`The image "${name}" is too large. Scale it down.`)
    if (this.images.length === MAX_IMAGES) {
      throw refuse(`"${name}" is one too many: a message takes ${MAX_IMAGES} images.`)
    }
    this.images.push(await this.#policy.attach({ name, mediaType, data }))
    return `image ${this.images.length} of this message.`
  }

  #inline(name: string, size: number, text: string | undefined): string {
    if (this.#inlined + size > MAX_INLINE_BYTES) {
      throw refuse(
        `"${name}" is too large: this agent has no file tools, and takes ${MAX_INLINE_BYTES / 1024} KiB of files in one message. Send less.`,
      )
    }
    if (text === undefined) {
      throw refuse(`"${name}" is not text, and this agent has no file tools. Send it as text.`)
    }
    this.#inlined += size
    return fenced(text)
  }
}

/** In a fence that the text cannot close. */
export function fenced(text: string, language = ''): string {
  let fence = '```'
  for (const [run] of text.matchAll(/`{3,}/gu)) if (run.length >= fence.length) fence = `${run}\``
  return `${fence}${language}\n${text}\n${fence}`
}
