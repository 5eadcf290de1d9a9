import { hash } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { send } from '@dsh-errand/listener/respond'
import { Html, markup, visible } from './html.ts'
import { STYLE } from './style.ts'
import { TEXTS, type Language } from './texts.ts'

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`,
  // The address is the secret.
  'Referrer-Policy': 'no-referrer',
  'X-Frame-Options': 'DENY',
  'X-Robots-Tag': 'noindex, nofollow, nosnippet',
  'Cross-Origin-Resource-Policy': 'same-origin',
}

/** A page that only says how things stand. */
export function noticePage({ title, text }: { title: string; text: string }, choice = ''): Html {
  const chosen = choice && markup`<p class="card">${visible(choice)}</p>`
  return markup`<h1>${title}</h1>${chosen}<p>${text}</p>`
}

/** The title says nothing of the question, since chat apps keep it as the link's preview. */
export function sendPage(response: ServerResponse, language: Language, status: number, main: Html) {
  const { tag, otherLanguage } = TEXTS[language]
  const other = language === 'en' ? 'zh' : 'en'
  const page = markup`<!doctype html>
<html lang="${tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Errand</title>
<style>${new Html(STYLE)}</style>
<header>Errand <a href="?lang=${other}" lang="${TEXTS[other].tag}">${otherLanguage}</a></header>
<main>${main}</main>
</html>`
  send(response, status, page.source, HEADERS)
}
