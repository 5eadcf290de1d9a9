import type { ForgeProvider } from '../provider.ts'
import { forgejo, gitea } from './gitea.ts'
import { gitee } from './gitee.ts'
import { github } from './github.ts'
import { gitlab } from './gitlab.ts'

/**
 * The kinds of forge that come with Errand. To add one, implement {@link ForgeProvider} in a file
 * beside these and list it here. A plugin passes its own to `ctx.errandForges.register` instead.
 */
export const PROVIDERS: ForgeProvider[] = [github, gitlab, gitea, forgejo, gitee]
