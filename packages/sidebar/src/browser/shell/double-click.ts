import type { MouseEvent } from 'react'

let first: { control: Element | null; label: string } = { control: null, label: '' }

/** The second click of a double click must not press what the first has brought under the pointer. */
export function guardDoubleClick(event: MouseEvent): void {
  const { target, detail } = event
  if (!(target instanceof Element)) return
  const control = target.closest('button, a, label, tr')
  const label = `${control?.ariaLabel} ${control?.textContent}`
  if (detail <= 1) {
    first = { control, label }
  } else if (control && (control !== first.control || label !== first.label)) {
    event.preventDefault()
    event.stopPropagation()
  }
}
