import { ErrandError, toJsonSchema } from '@dsh-errand/plugin-kit'
import { isMaskable } from '@dsh-errand/secrets'
import type { Executor } from '../executor.ts'
import type { ExecutorRegistry } from '../executors/registry.ts'
import type { Task } from '../task.ts'
import { referencedActions, namesIn, namesInSettings } from './names.ts'

/** Gives plain data that names credentials as config does. `task` is the one that is asking. */
export type CredentialSource = (task: Task | undefined) => unknown

export interface KnownCredentials {
  /** The variables to withhold from a process that did not ask for them. */
  names: string[]
  /** The texts to mask. One of under 8 characters is left out, as it would turn up by chance. */
  values: string[]
}

/** `ctx.errandTasks.credentials`. */
export interface Credentials {
  /** The value now, from the environment or else from DSH. Refuses with `credential-missing`. */
  read(name: string): Promise<string>
  /** Those that config, the catalog, the sources or any task that this process has run name. */
  known(task?: Task): Promise<KnownCredentials>
  /** Adds a place where credentials are named, until the returned function is called. */
  declare(source: CredentialSource): () => void
}

/** Where the values are kept. */
export interface Secrets {
  /** Resolves once the plugins that name credentials have started. */
  ready: Promise<void>
  /** A credential's values, the one in force first. One that is overridden is still a secret. */
  valuesOf(name: string): Promise<string[]>
  /** The secrets that have no name. */
  unnamed(): Promise<string[]>
}

function namesByDefault(executor: Executor): string[] {
  if (!executor.credentialSettings?.length) return []
  const { properties = {} } = toJsonSchema(executor.settings, 'input')
  const defaults = Object.entries(Object(properties)).map(([key, schema]) => [
    key,
    Object(schema).default,
  ])
  return namesInSettings(executor, Object.fromEntries(defaults))
}

/** The one list of the credentials that commands and agents must not come by unasked. */
export class CredentialList implements Credentials {
  readonly #secrets: Secrets
  readonly #registry: ExecutorRegistry
  readonly #sources = new Set<CredentialSource>()
  readonly #used = new Set<string>()

  constructor(secrets: Secrets, registry: ExecutorRegistry) {
    this.#secrets = secrets
    this.#registry = registry
  }

  async read(name: string): Promise<string> {
    this.#used.add(name)
    const [value] = await this.#secrets.valuesOf(name)
    if (value?.trim()) return value
    throw new ErrandError(
      'credential-missing',
      `The credential ${name} is not set. Add it to $DSH_HOME/.credentials.yaml, or to the environment that DSH starts in.`,
    )
  }

  declare(source: CredentialSource): () => void {
    this.#sources.add(source)
    return () => void this.#sources.delete(source)
  }

  async known(task?: Task): Promise<KnownCredentials> {
    await this.#secrets.ready
    const declared = await Promise.all([...this.#sources].map(async (source) => source(task)))
    const behind = await referencedActions(declared, this.#registry.get)
    const names = [...new Set([...this.#used, ...namesIn([declared, behind], this.#registry.get)])]
    const unnamed = await this.#secrets.unnamed()
    return { names, values: [...new Set([...(await this.#valuesOf(names)), ...unnamed])] }
  }

  /** Adds the credentials that an executor uses where its settings name none. */
  noteDefaults(executor: Executor): void {
    for (const name of namesByDefault(executor)) this.#used.add(name)
  }

  /** Adds the credentials that a turn's settings name, and gives the values to mask in its results. */
  noteTurn(executor: Executor, settings: unknown): Promise<string[]> {
    const names = namesInSettings(executor, settings)
    for (const name of names) this.#used.add(name)
    return this.#valuesOf(names)
  }

  async #valuesOf(names: string[]): Promise<string[]> {
    const values = await Promise.all(names.map((name) => this.#secrets.valuesOf(name)))
    return values.flat().filter(isMaskable)
  }
}
