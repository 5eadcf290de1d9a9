import type * as Format from '@dsh-errand/workflow-graph'

let loading: Promise<typeof Format> | undefined

/** The workflow format and its interpreter. Loaded on first use, so that DSH's boot does not wait. */
export const graphLibrary = () => (loading ??= import('@dsh-errand/workflow-graph'))
