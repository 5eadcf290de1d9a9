/**
 * Signs what a link grants. Commands can read the store, and hosts share nothing else, so each process
 * makes a key pair and stores only the public half. Any host can check a link, after any restart, and
 * there is no secret to keep.
 */
import { createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Question } from '@dsh-errand/tasks'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By question: the public keys that have signed for it. */
    'answer-links/keys': string
  }
}

const KEYS = recordsIn('answer-links/keys')

/** The question's id, the recipient in base64url if there is one, and an Ed25519 signature of both. */
const TOKEN =
  /^(?<signed>(?<question>[\w-]{1,64})(?:\.(?<recipient>[\w-]+))?)\.(?<signature>[\w-]{85}[AQgw])$/u

export interface LinkGrant {
  question: string
  recipient: string | undefined
}

export class Tokens {
  readonly #store: Store
  readonly #pair = generateKeyPairSync('ed25519')

  constructor(store: Store) {
    this.#store = store
  }

  async sign({ id, root }: Question, recipient: string | undefined): Promise<string> {
    const { x = '' } = this.#pair.publicKey.export({ format: 'jwk' })
    await this.#store.write({ changes: [KEYS.put(`${id}/${x}`, x, root)] })
    const signed = recipient ? `${id}.${Buffer.from(recipient).toString('base64url')}` : id
    const signature = sign(null, Buffer.from(signed), this.#pair.privateKey)
    return `${signed}.${signature.toString('base64url')}`
  }

  async verify(token: string): Promise<LinkGrant | undefined> {
    const { signed, question, recipient, signature } = TOKEN.exec(token)?.groups ?? {}
    if (!signed || !question || !signature) return undefined
    for await (const { value: x } of KEYS.scan(this.#store, { prefix: `${question}/` })) {
      const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })
      if (verify(null, Buffer.from(signed), key, Buffer.from(signature, 'base64url'))) {
        return { question, recipient: recipient && Buffer.from(recipient, 'base64url').toString() }
      }
    }
    return undefined
  }
}
