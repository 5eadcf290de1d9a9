/** The version that this library speaks, as it is written in headers and cards. */
export const VERSION = '1.0'

/** The older version that it translates. */
export const LEGACY_VERSION = '0.3'

/** Also the name of a query parameter that may stand in for it. */
export const VERSION_HEADER = 'A2A-Version'
export const EXTENSIONS_HEADER = 'A2A-Extensions'
export const LEGACY_EXTENSIONS_HEADER = 'X-A2A-Extensions'
export const NOTIFICATION_TOKEN_HEADER = 'X-A2A-Notification-Token'

/** The media type of HTTP+JSON bodies and push notifications. */
export const A2A_MEDIA_TYPE = 'application/a2a+json'

/** The `major.minor` of a version, or undefined if it is not one. Absent or empty means 0.3. */
export function parseVersion(text: string | null | undefined): string | undefined {
  const version = text?.trim() ?? ''
  if (version === '') return LEGACY_VERSION
  const [, major, minor = '0'] = /^(\d{1,4})(?:\.(\d{1,4})(?:\.\d+)?)?$/u.exec(version) ?? []
  return major === undefined ? undefined : `${Number(major)}.${Number(minor)}`
}

/** The distinct URIs in one or more `A2A-Extensions` headers. */
export function parseExtensions(header: string | string[] | null | undefined): string[] {
  const uris = [header ?? []].flat().flatMap((line) => line.split(','))
  return [...new Set(uris.map((uri) => uri.trim()).filter((uri) => uri !== ''))]
}
