import { hash } from 'node:crypto'
import type { TaskPushNotificationConfig } from '@dsh-errand/a2a-protocol'
import { ErrandError } from '@dsh-errand/plugin-kit/error'
import type { Cluster } from '@dsh-errand/task-store'
import type { Proof } from '../gate/identity.ts'
import { newToken } from '../gate/tokens.ts'
import type { Credentials } from '../host.ts'

/** `proof` is of the credential that registered it, and is sealed only for its deliveries. */
type Sealed = TaskPushNotificationConfig & { proof?: Proof }

/** Encrypts webhooks, whose URLs and credentials are secrets, so that the store holds none. */
export class WebhookCipher {
  readonly #credentials: Credentials
  readonly #keyEnv: string
  readonly #cluster: Cluster | undefined
  #generating: Promise<void> | undefined

  /** In a cluster no key is generated, since each host would make its own. */
  constructor(credentials: Credentials, keyEnv: string, cluster: Cluster | undefined) {
    this.#cluster = cluster
    this.#credentials = credentials
    this.#keyEnv = keyEnv
  }

  async encrypt(config: Sealed): Promise<string> {
    const { CompactEncrypt } = await import('jose')
    if (!this.#cluster && (await this.#credentials.get(this.#keyEnv)) === undefined) {
      this.#generating ??= this.#credentials.set(this.#keyEnv, newToken()).finally(() => {
        this.#generating = undefined
      })
      await this.#generating
    }
    return new CompactEncrypt(Buffer.from(JSON.stringify(config)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(await this.#key())
  }

  async decrypt(sealed: string): Promise<Sealed> {
    const { compactDecrypt } = await import('jose')
    try {
      const { plaintext } = await compactDecrypt(sealed, await this.#key())
      return JSON.parse(Buffer.from(plaintext).toString()) as Sealed
    } catch (cause) {
      const message = `A stored webhook was encrypted with another value of ${this.#keyEnv}.`
      throw new ErrandError('push-key-changed', message, { cause })
    }
  }

  async #key(): Promise<Buffer> {
    const secret = await this.#credentials.get(this.#keyEnv)
    if (secret !== undefined) return hash('sha256', secret, 'buffer')
    const where = this.#cluster
      ? ` on the host ${this.#cluster.host}. Give it the same one on every host`
      : ''
    throw new ErrandError(
      'credential-missing',
      `The credential ${this.#keyEnv} has no value${where}.`,
    )
  }
}
