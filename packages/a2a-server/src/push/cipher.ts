import { hash } from 'node:crypto'
import type { TaskPushNotificationConfig } from '@dsh-errand/a2a-protocol'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Cluster } from '@dsh-errand/task-store'
import { newToken, type DshCredentials, type CredentialProof } from '@dsh-errand/endpoints/internal'

/** `proof` is of the credential that registered it, and is sealed only for its deliveries. */
type Sealed = TaskPushNotificationConfig & { proof?: CredentialProof }

const keyOf = (secret: string) => hash('sha256', secret, 'buffer')

/** Encrypts webhooks, whose URLs and credentials are secrets, so that the store holds none. */
export class WebhookCipher {
  readonly #credentials: DshCredentials
  readonly #keyEnv: string
  readonly #cluster: Cluster | undefined
  #generating: Promise<void> | undefined

  constructor(credentials: DshCredentials, keyEnv: string, cluster: Cluster | undefined) {
    this.#cluster = cluster
    this.#credentials = credentials
    this.#keyEnv = keyEnv
  }

  async encrypt(config: Sealed): Promise<string> {
    const { CompactEncrypt } = await import('jose')
    const secret = (await this.#sharedSecret()) ?? (await this.#ownSecret())
    return new CompactEncrypt(Buffer.from(JSON.stringify(config)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(keyOf(secret))
  }

  /** A host of a cluster may have sealed it with its own key, before it had the cluster's. */
  async decrypt(sealed: string): Promise<Sealed> {
    const { compactDecrypt } = await import('jose')
    const secrets = await Promise.all([
      this.#credentials.get(this.#keyEnv),
      this.#cluster?.secret(this.#keyEnv),
    ])
    const attempts = secrets.flatMap((secret) =>
      secret === undefined ? [] : compactDecrypt(sealed, keyOf(secret)),
    )
    if (attempts.length === 0) throw this.#missing()
    const { plaintext } = await Promise.any(attempts).catch((cause: unknown) => {
      const message = `A stored webhook was encrypted with another value of ${this.#keyEnv}.`
      throw new ErrandError('push-key-changed', message, { cause })
    })
    return JSON.parse(Buffer.from(plaintext).toString()) as Sealed
  }

  /** A cluster makes one for all its hosts, unless the operator gives them theirs. */
  async #sharedSecret(): Promise<string | undefined> {
    if (this.#credentials.isInEnvironment(this.#keyEnv)) return undefined
    return this.#cluster?.secret(this.#keyEnv, newToken())
  }

  async #ownSecret(): Promise<string> {
    if ((await this.#credentials.get(this.#keyEnv)) === undefined) {
      this.#generating ??= this.#credentials.set(this.#keyEnv, newToken()).finally(() => {
        this.#generating = undefined
      })
      await this.#generating
    }
    const secret = await this.#credentials.get(this.#keyEnv)
    if (secret === undefined) throw this.#missing()
    return secret
  }

  #missing(): ErrandError {
    const where = this.#cluster
      ? ` on the host ${this.#cluster.host}. Set it on every host or on none`
      : ''
    const message = `The credential ${this.#keyEnv} has no value${where}.`
    return new ErrandError('credential-missing', message)
  }
}
