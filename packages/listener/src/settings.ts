import { inRanges } from '@dsh-errand/address-guard/ranges'
import { checkSetting } from './check-setting.ts'
import type { SharedSettings } from './service.ts'

export interface Settings {
  host: string
  port: number
  publicUrl: string | undefined
  isProxy: (address: string) => boolean
  requestsPerMinute: number
}

/** Each key comes from the listener's own row if it is there, and otherwise from `defaults`. */
export function settingsOf(own: SharedSettings, defaults = own): Settings {
  const publicUrl = (own.publicUrl ?? defaults.publicUrl)?.replace(/\/+$/u, '')
  if (publicUrl !== undefined) checkSetting('publicUrl', () => new URL(publicUrl))
  const { trustedProxies } = own.trustedProxies.length > 0 ? own : defaults
  return {
    host: own.listen.host ?? defaults.listen.host ?? '127.0.0.1',
    port: own.listen.port ?? defaults.listen.port ?? 3090,
    publicUrl,
    isProxy: checkSetting('trustedProxies', () => inRanges(trustedProxies)),
    requestsPerMinute: own.requestsPerMinute ?? defaults.requestsPerMinute ?? 600,
  }
}

export const hasAddress = ({ listen, publicUrl }: SharedSettings) =>
  (listen.host ?? listen.port ?? publicUrl) !== undefined
