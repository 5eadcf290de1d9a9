import { buildBrowserHalf } from '../../../../scripts/build/browser.ts'
import { isBuilt } from '../../../../scripts/build/build.ts'
import { sidebar } from '../../../../scripts/workspace.ts'

/** The host half runs from source, but a browser needs its half built. */
export async function setup() {
  if (!isBuilt(sidebar)) await buildBrowserHalf(sidebar)
}
