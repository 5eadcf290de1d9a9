/** The link in a notification of any format, given as its body or that body's text. */
export function linkIn(notification) {
  const text = typeof notification === 'string' ? notification : JSON.stringify(notification)
  return /https?:\/\/[^\s"<|\\]*\/answer\/[\w.?=-]+/u.exec(text)?.[0]
}

/** Sends the page's form, which has `choice`, `comment` and `name`, as a browser would. */
export async function answerByLink(url, form) {
  const response = await fetch(url, { method: 'POST', body: new URLSearchParams(form) })
  return { status: response.status, text: await response.text() }
}

export async function openLink(url, init = {}) {
  const response = await fetch(url, init)
  return { status: response.status, headers: response.headers, text: await response.text() }
}

/**
 * Opens a link in a phone's browser with scripts off. `options` are those of a Playwright context.
 * Answer with `page.getByLabel(/Comment/).fill(…)` and `page.getByRole('button', { name }).tap()`.
 */
export async function openOnPhone(browser, url, options = {}) {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }
  const context = await browser.newContext({ ...phone, javaScriptEnabled: false, ...options })
  context.setDefaultTimeout(60_000)
  const page = await context.newPage()
  await page.goto(url)
  return page
}
