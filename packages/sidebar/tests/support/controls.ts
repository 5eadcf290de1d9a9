/** The controls of the tab that `tabOf` gives, found as a person finds them. */
export function controlsOf(tabOf) {
  const button = (name, within = tabOf().panel) => within.getByRole('button', { name, exact: true })
  return {
    button,
    shown: (text, within = tabOf().panel) => within.getByText(text).first().waitFor(),
    field: (label, within = tabOf().dialog) => within.getByLabel(label, { exact: true }),
    /** Presses a dialog's button, and waits until the dialog has closed. */
    submit: async (name) => {
      await button(name, tabOf().dialog).click()
      await tabOf().dialog.waitFor({ state: 'detached' })
    },
    copied: async (label, within?) => {
      await button(label, within).click()
      await button('Copied', within).waitFor()
      return tabOf().page.evaluate(() => navigator.clipboard.readText())
    },
    /** The host gets the next call of this operation, and the page never gets its reply. */
    loseReply: (operation) =>
      tabOf().page.route(`**/${operation}`, (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      }),
    /** The browser also reports each refusal and each lost reply that a test asks for. */
    unexpectedErrors: () =>
      tabOf()
        .errors.splice(0)
        .filter((line) => !line.includes('Failed to load resource')),
  }
}
