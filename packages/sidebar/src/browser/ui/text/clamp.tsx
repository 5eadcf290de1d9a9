import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { t } from '../texts.ts'
import css from './clamp.module.css'

/** Cuts what is taller than `height` pixels, with a button that shows all of it. */
export function Clamp({ height, children }: { height: number; children: ReactNode }) {
  const content = useRef<HTMLDivElement>(null)
  const [tall, setTall] = useState(false)
  const [open, setOpen] = useState(false)
  useLayoutEffect(() => {
    const element = content.current
    if (!element) return undefined
    const observer = new ResizeObserver(() => setTall(element.offsetHeight > height))
    observer.observe(element)
    return () => observer.disconnect()
  }, [height])
  return (
    <div className={css.clamp}>
      <div
        data-cut={tall && !open}
        style={{ maxHeight: open ? undefined : height }}
        onFocus={() => setOpen(true)}
      >
        <div ref={content}>{children}</div>
      </div>
      {tall && (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t(open ? 'showLess' : 'showAll')}
        </button>
      )}
    </div>
  )
}
