/**
 * Booting DSH and loading its page cost more than most tests do, so these share one of each. They
 * run in this order: the first ones need a DSH with no key, no tasks and no tokens used.
 */
import { beforeAll, describe } from 'vitest'
import { chatWorkspaceTests } from './panel/chat-workspace.ts'
import { draftTests } from './panel/editor-drafts.ts'
import { editorTests } from './panel/editor.ts'
import { pageTests } from './panel/pages.ts'
import { settingsTests } from './panel/settings.ts'
import { firstVisitTests, shellTests } from './panel/shell.ts'
import { taskTests } from './panel/tasks.ts'
import { usageTests } from './panel/usage.ts'
import { noBrowser } from './support/browser.ts'
import { addLibrary } from './support/library.ts'
import { giveKey, shareOneTab } from './support/shared.ts'

describe.skipIf(noBrowser)('the panel', () => {
  shareOneTab()
  describe('on a first visit', firstVisitTests)

  describe('once DSH has a key', () => {
    beforeAll(giveKey)
    describe('in DSH', shellTests)
    describe('usage', usageTests)
    describe('working with tasks', taskTests)
    describe('setting things up on screen', settingsTests)
    describe('the pages', pageTests)
    describe("DSH's workspaces", chatWorkspaceTests)

    describe('workflows', () => {
      beforeAll(addLibrary)
      describe('the editor', editorTests)
      describe('editing loses nothing, and shows what is so', draftTests)
    })
  })
})
