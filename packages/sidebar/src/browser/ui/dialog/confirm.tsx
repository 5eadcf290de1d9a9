import { type LucideIcon, Trash2 } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { useAction } from '../../api/hooks.ts'
import type { Input, Name } from '../../api/operations.ts'
import { navigate, route } from '../../route.ts'
import { Button, IconButton } from '../button.tsx'
import { FormDialog } from './dialog.tsx'

interface Props<N extends Name> {
  label: string
  /** With an icon, the button shows only that. */
  icon?: LucideIcon
  question: string
  /** What will happen, and what will be kept. */
  consequence: string
  /** The label of the button that does nothing, where "Cancel" could mean either. */
  dismiss?: string
  /** What else to know first, such as what uses it. */
  children?: ReactNode
  operation: N
  input: Input<N>
  /** Not called if the user has gone elsewhere by the time of the reply. */
  onDone?: () => void
}

/** A button for what cannot be undone. It asks first. */
export function ConfirmButton<N extends Name>(props: Props<N>) {
  const { label, icon, question, consequence, dismiss, operation, input, onDone, children } = props
  const [asking, setAsking] = useState(false)
  const confirmedAt = useRef<number>(undefined)
  const action = useAction(operation, () => {
    setAsking(false)
    if (route.get()?.visit === confirmedAt.current) onDone?.()
  })
  const confirm = () => {
    confirmedAt.current = route.get()?.visit
    action.mutate(input)
  }
  const ask = () => {
    action.reset()
    setAsking(true)
  }
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={ask} />
      ) : (
        <Button onClick={ask}>{label}</Button>
      )}
      {asking && (
        <FormDialog
          danger
          title={question}
          submit={label}
          dismiss={dismiss}
          action={action}
          onSubmit={confirm}
          onClose={() => setAsking(false)}
        >
          <p>{consequence}</p>
          {children}
        </FormDialog>
      )}
    </>
  )
}

/** Deletes what a page shows, and then puts the page at `leaveTo` in its place in the history. */
export function DeletePageButton<N extends Name>(props: Props<N> & { leaveTo: () => string }) {
  const leave = () => navigate(props.leaveTo(), { replace: true })
  return <ConfirmButton {...props} icon={Trash2} onDone={leave} />
}
