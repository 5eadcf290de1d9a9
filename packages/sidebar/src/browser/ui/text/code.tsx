import { CopyButton } from '../button.tsx'
import css from './code.module.css'

/** Text as it is, in the fixed-width font, with a button that copies it. */
export function Code({ text, label }: { text: string; label?: string }) {
  return (
    <div className={css.code}>
      <pre tabIndex={0}>{text}</pre>
      <CopyButton text={text} label={label} />
    </div>
  )
}
