import { language } from '../../language.ts'

/** `12K`, and nothing for none. */
export function formatCount(count: number): string {
  return count > 0 ? count.toLocaleString(language.get(), { notation: 'compact' }) : ''
}
