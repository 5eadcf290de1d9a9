import { isIP } from 'node:net'
import { ErrandError } from '@dsh-errand/plugin-kit'
import ipaddr from 'ipaddr.js'

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

/** Whether an IP address is on the public internet. IPv4 written as IPv6 counts as IPv4. */
export function isPublic(address: string): boolean {
  const ip = ipaddr.process(address)
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6))
}

function parseRange(entry: string): ReturnType<typeof ipaddr.parseCIDR> {
  if (isIP(entry)) {
    const ip = ipaddr.process(entry)
    return [ip, ip.kind() === 'ipv4' ? 32 : 128]
  }
  if (ipaddr.isValidCIDR(entry)) return ipaddr.parseCIDR(entry)
  throw new ErrandError(
    'invalid-range',
    `"${entry}" is not an IP address or a range such as 10.0.0.0/8.`,
  )
}

/** A test for membership of a list of IP addresses and CIDR ranges. */
export function inRanges(entries: string[]): (address: string) => boolean {
  const ranges = entries.map(parseRange)
  return (address) => {
    if (ranges.length === 0 || !isIP(address)) return false
    const ip = ipaddr.process(address)
    return ranges.some((range) => range[0].kind() === ip.kind() && ip.match(range))
  }
}
