/**
 * How much a test does. `npm test` is quick. `npm run test:long` runs campaigns and matrices whole
 * on the default release of DSH, and a part of them on the others.
 */

export const isLong = process.env.ERRAND_LONG === '1'

export const isDefaultRelease = process.env.ERRAND_OTHER_RELEASE !== '1'

/** Whether this is `test:long` on the default release. */
export const isFullSize = isLong && isDefaultRelease

/**
 * The size of a campaign. On other releases it is a tenth of `full`, and at least `quick`.
 * @example const KILLS = campaignSize({ quick: 3, full: 200 })
 */
export function campaignSize({ quick, full }: { quick: number; full: number }): number {
  if (!isLong) return quick
  return isFullSize ? full : Math.max(quick, Math.ceil(full / 10))
}

/**
 * The cases of a matrix. On other releases they are the quick ones and every tenth of the rest.
 * @example test.each(matrixCases({ quick: ['errand-tasks'], full: ROWS }))(…)
 */
export function matrixCases<T>({ quick, full }: { quick: T[]; full: T[] }): T[] {
  if (!isLong) return quick
  if (isFullSize) return full
  const rest = full.filter((item) => !quick.includes(item))
  return [...quick, ...rest.filter((_, index) => index % 10 === 0)]
}
