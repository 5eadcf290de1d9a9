import { QueryClientProvider } from '@tanstack/react-query'
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react'
import { cache } from '../api/cache.ts'
import { language } from '../language.ts'
import { useStore } from '../store.ts'
import { Boundary } from './boundary.tsx'
import { guardDoubleClick } from './double-click.ts'
import css from './root.module.css'
import { t } from './texts.ts'

/** Wraps a component for one of DSH's slots in the tokens, the cache and an error boundary. */
export function withProviders<Props extends object>(Content: ComponentType<Props>) {
  return function Root(props: Props): ReactNode {
    return (
      <div
        key={useStore(language)}
        data-errand
        className={css.root}
        onClickCapture={guardDoubleClick}
      >
        <Boundary>
          <QueryClientProvider client={cache}>
            <Content {...props} />
          </QueryClientProvider>
        </Boundary>
      </div>
    )
  }
}

/** A component whose code is fetched when it is first shown. */
export function lazyComponent<Props extends object>(
  load: () => Promise<(props: Props) => ReactNode>,
) {
  const Loaded = lazy(async () => {
    const Content = await load().catch((cause) => {
      throw new Error(t('notLoaded'), { cause })
    })
    return { default: ({ props }: { props: Props }) => <Content {...props} /> }
  })
  return function OnDemand(props: Props): ReactNode {
    return (
      <Suspense>
        <Loaded props={props} />
      </Suspense>
    )
  }
}
