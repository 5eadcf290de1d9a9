import { messageOf } from '@dsh-errand/plugin-kit'
import { Component, type ReactNode } from 'react'
import css from './root.module.css'
import { t } from './texts.ts'

type Props = { children: ReactNode }

/** Keeps an error in rendering from reaching DSH, which would drop the whole entry. */
export class Boundary extends Component<Props, { problem?: string }> {
  override state: { problem?: string } = {}

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children
    return (
      <div role="alert" className={css.crashed}>
        <strong>{t('crashed')}</strong>
        <span>{this.state.problem}</span>
        <button type="button" onClick={() => this.setState({ problem: undefined })}>
          {t('retry')}
        </button>
      </div>
    )
  }
}
