import { ErrandError, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Credentials } from '@dsh-errand/tasks'
import { loginEnvironment } from '../git/git.ts'
import type { ForgeProvider, Repository } from '../provider.ts'
import { sameName } from '../text/markers.ts'
import { HttpClient, unless } from './http.ts'
import type { ForgeSettings } from './settings.ts'

const withoutSlash = (url: string) => new URL(url).href.replace(/\/+$/u, '')

/** A name comes from a remote, a setting or a payload, and goes into addresses. */
const REPOSITORY_NAME = /^(?!.*(?:^|\/)\.+(?:\/|$))[\p{L}\p{N}_.+-]+(?:\/[\p{L}\p{N}_.+-]+)+$/u

/** One forge of the config or the catalog. Its token is read at each use, so it can be changed. */
export class Forge {
  readonly name: string
  readonly provider: ForgeProvider
  readonly url: string
  readonly pollMs: number
  readonly #token: () => Promise<string>
  readonly #http: HttpClient

  constructor(
    name: string,
    settings: ForgeSettings,
    provider: ForgeProvider,
    credentials: Credentials,
  ) {
    this.name = name
    this.provider = provider
    this.url = withoutSlash(settings.url)
    this.pollMs = toMilliseconds(settings.poll ?? '15s')
    this.#token = async () => (await credentials.read(settings.tokenEnv)).trim()
    const apiUrl = withoutSlash(settings.apiUrl ?? provider.apiUrl(this.url))
    this.#http = new HttpClient(name, provider, this.url, apiUrl)
  }

  async account(signal: AbortSignal): Promise<string> {
    return this.provider.account(this.#http.api(await this.#token(), signal))
  }

  /** Undefined for a token that may not read its own account. */
  async isAccount(login: string, signal: AbortSignal): Promise<boolean | undefined> {
    const account = await this.account(signal).catch(unless(403))
    return account === undefined ? undefined : sameName(account, login)
  }

  async repository(name: string, signal: AbortSignal): Promise<Repository> {
    if (!REPOSITORY_NAME.test(name))
      throw new ErrandError('invalid-repository', `"${name}" is not a name such as owner/name.`)
    return this.provider.repository(this.#http.api(await this.#token(), signal), name)
  }

  async gitLogin(signal: AbortSignal) {
    const user = this.provider.gitUser ?? (await this.account(signal))
    return loginEnvironment(this.url, user, await this.#token())
  }
}
