import type { Context } from '@deepseek-ai/cordis'
import { whileOpen } from '../route.ts'
import { serviceOf } from './services.ts'

/** After DSH's one-time notice, and before its dialog that asks for a key. */
const STEP = { name: 'settings.onboarding', id: 'errand', order: -50 }

/**
 * With no key, DSH asks for one whenever no chat is under way, as none is behind the panel. It shows
 * one onboarding step at a time, so an empty step holds that dialog back until the panel is closed.
 */
export function postponeOnboarding(ctx: Context): void {
  const slots = serviceOf(ctx, 'slots')
  slots.inject(STEP.name, () => whileOpen(() => slots.register(STEP, () => null)))
}
