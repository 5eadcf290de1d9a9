import type { MouseEvent } from 'react'

let first: { control: Element | null; label: string } = { control: null, label: '' }
let clicks = 0

/** Whether the latest click was the second of a double click. */
export const isSecondClick = (): boolean => clicks > 1

/** The second click of a double click must not press what the first has brought under the pointer. */
export function guardDoubleClick(event: MouseEvent): void {
  const { target, detail } = event
  clicks = detail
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
