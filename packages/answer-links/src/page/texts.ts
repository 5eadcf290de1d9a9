import type { IncomingMessage } from 'node:http'
import en from './locales/en.json' with { type: 'json' }
import zh from './locales/zh.json' with { type: 'json' }

export type Texts = typeof en

export const TEXTS: Record<'en' | 'zh', Texts> = { en, zh }

export type Language = keyof typeof TEXTS

/** The one in the address, or else the first of ours that the browser lists. */
export function languageOf({ url = '', headers }: IncomingMessage): Language {
  const chosen = /[?&]lang=(en|zh)\b/u.exec(url)?.[1]
  const preferred = /(?:^|,)\s*(en|zh)\b/u.exec(headers['accept-language'] ?? '')?.[1]
  return (chosen ?? preferred) === 'zh' ? 'zh' : 'en'
}

/** Errand's own choices are translated. An author's or a model's are shown as they were written. */
export function choiceText({ choices }: Texts, topic: string, choice: string): string {
  const own = topic === 'question' ? undefined : new Map(Object.entries(choices)).get(choice)
  return own ?? choice
}
