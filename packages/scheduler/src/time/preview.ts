/** What a timing means, before it is saved. */
import { formatDuration } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { parseInstant, toIso, toLocal } from './instant.ts'
import {
  checkFires,
  listSlots,
  refuseAmbiguous,
  slotsOf,
  type Timing,
  toTrigger,
  type Trigger,
} from './trigger.ts'

export const words = z.object({ en: z.string(), zh: z.string() })

export const previewView = z.object({
  zone: z.string(),
  /** ISO instants. */
  times: z.array(z.string()),
  /** The same times on the zone's clock. */
  local: z.array(z.string()),
  words,
  /** An interval that is new or changed counts from when it is saved, and these times from now. */
  fromSaving: z.boolean().describe('Whether the times will count from when it is saved.'),
})

export type Words = z.infer<typeof words>
export type Preview = z.infer<typeof previewView>

const CHINESE_UNITS: Record<string, string> = { d: '天', h: '小时', m: '分钟', s: '秒', ms: '毫秒' }

/** In the spelling that cronstrue knows: a `*` before `/2`, and `5L` for `5#L`. */
const spelledOut = (pattern: string) =>
  pattern.replaceAll(/(?<=^|[ ,+])\//gu, '*/').replaceAll(/#L/giu, 'L')

async function patternWords(stored: string, locale: 'en' | 'zh_CN', or: string): Promise<string> {
  const pattern = spelledOut(stored)
  const { default: cronstrue } = await import('cronstrue/i18n.js')
  const say = (text: string) =>
    cronstrue.toString(text, {
      locale,
      use24HourTimeFormat: true,
      throwExceptionOnParseError: false,
    })
  const fields = pattern.split(' ')
  const [day = '*', , weekday = '*'] = fields.length > 1 ? fields.slice(-3) : []
  // A `+` before the weekday asks for both.
  if (day === '*' || weekday === '*' || weekday.startsWith('+'))
    return say(pattern.replace('+', ''))
  // With both a day and a weekday, cron fires on either, but cronstrue words it as "and".
  return [fields.with(-1, '*'), fields.with(-3, '*')].map((one) => say(one.join(' '))).join(or)
}

export async function toWords({ cron, everyMs, at, zone }: Trigger): Promise<Words> {
  if (cron !== undefined) {
    return {
      en: await patternWords(cron, 'en', '; and also: '),
      zh: await patternWords(cron, 'zh_CN', '；以及：'),
    }
  }
  if (everyMs !== undefined) {
    const span = formatDuration(everyMs)
    return {
      en: `Every ${span}`,
      zh: `每 ${span.replace(/[a-z]+/gu, (unit) => ` ${CHINESE_UNITS[unit]} `).trim()}`,
    }
  }
  if (at === undefined) return { en: 'On each webhook delivery', zh: '每次收到 Webhook 时' }
  return { en: `Once, at ${toLocal(at, zone)}`, zh: `仅一次，${toLocal(at, zone)}` }
}

/**
 * The next times of a timing, and the timing in words. Refuses with `invalid-schedule`.
 *
 * @param edited The schedule that is to get the timing. An interval that stays keeps its times.
 */
export async function preview(
  timing: Timing & { from?: string; count?: number },
  now = Date.now(),
  edited?: { trigger: Trigger; anchor: number },
): Promise<Preview> {
  refuseAmbiguous(timing.cron)
  const trigger = toTrigger(timing)
  const { zone } = trigger
  const from = timing.from === undefined ? now : parseInstant(timing.from, zone)
  checkFires(trigger, from)
  const anchor = edited?.trigger.everyMs === trigger.everyMs ? edited?.anchor : undefined
  const fromSaving = trigger.everyMs !== undefined && (trigger.start ?? anchor) === undefined
  const slots = listSlots(slotsOf(trigger, anchor ?? from), from, timing.count ?? 5)
  const local = slots.map((slot) => toLocal(slot, zone))
  return { zone, times: slots.map(toIso), local, words: await toWords(trigger), fromSaving }
}
