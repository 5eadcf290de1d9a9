import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { inRanges, isPublic } from './ranges.ts'

export interface GuardOptions {
  /** Host names, IP addresses and CIDR ranges that may be reached although they are not public. */
  allow?: string[]
  /** Stands in for DNS. */
  resolve?: (host: string) => Promise<LookupAddress[]>
}

/**
 * Gives the addresses of an http or https URL, if all of them may be reached. Refuses with
 * `invalid-url`, `address-refused` or `address-unknown`. No message holds the URL's path or query,
 * where webhooks keep their secrets.
 */
export type AddressGuard = (url: string) => Promise<LookupAddress[]>

const HOST_NAME = /^(?![\d.]+$)[\w.-]+$/u

function hostOf(url: string): string {
  const parsed = URL.parse(url)
  if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
    throw new ErrandError('invalid-url', 'The address must be an http or https URL.')
  }
  if (parsed.username || parsed.password) {
    throw new ErrandError('invalid-url', 'The URL must not hold a user name or a password.')
  }
  return parsed.hostname.replace(/^\[|\]$/gu, '')
}

export function createGuard(options: GuardOptions = {}): AddressGuard {
  const { allow = [], resolve = (host) => lookup(host, { all: true }) } = options
  const names = allow.filter((entry) => HOST_NAME.test(entry)).map((name) => name.toLowerCase())
  const isAllowed = inRanges(allow.filter((entry) => !HOST_NAME.test(entry)))

  async function addressesOf(host: string): Promise<LookupAddress[]> {
    const family = isIP(host)
    if (family) return [{ address: host, family }]
    try {
      return await resolve(host)
    } catch (cause) {
      const message = `The name ${host} does not resolve.`
      throw new ErrandError('address-unknown', message, { cause, retryable: true })
    }
  }

  return async (url) => {
    const host = hostOf(url)
    const addresses = await addressesOf(host)
    const reachable = ({ address }: LookupAddress) => isPublic(address) || isAllowed(address)
    if (names.includes(host) || addresses.every(reachable)) return addresses
    const message = `${host} is not a public address, and is not on the allow list.`
    throw new ErrandError('address-refused', message)
  }
}
