import type { LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useAction } from '../../api/hooks.ts'
import type { Input, Name } from '../../api/operations.ts'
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
  onDone?: () => void
}

/** A button for what cannot be undone. It asks first. */
export function ConfirmButton<N extends Name>(props: Props<N>) {
  const { label, icon, question, consequence, dismiss, operation, input, onDone, children } = props
  const [asking, setAsking] = useState(false)
  const action = useAction(operation, () => {
    setAsking(false)
    onDone?.()
  })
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
          onSubmit={() => action.mutate(input)}
          onClose={() => setAsking(false)}
        >
          <p>{consequence}</p>
          {children}
        </FormDialog>
      )}
    </>
  )
}
