import { useIsFetching } from '@tanstack/react-query'
import { X } from 'lucide-react'
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { useUnsaved } from '../../unsaved.ts'
import { Button, IconButton } from '../button.tsx'
import { Notice, Problem } from '../feedback.tsx'
import { Form } from '../form/form.tsx'
import { t } from '../texts.ts'
import css from './dialog.module.css'

interface DialogProps {
  title: string
  wide?: boolean
  /** For Escape and the ×. Without it, only the dialog's own buttons close it. */
  onClose?: () => void
  children: ReactNode
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // Closing it before it leaves the page gives the focus back to what opened it.
    return () => element?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      tabIndex={-1}
      className={css.dialog}
      data-wide={wide}
      onCancel={(event) => {
        // A file picker inside it sends this event too.
        if (event.target !== event.currentTarget) return
        event.preventDefault()
        onClose?.()
      }}
      onKeyDown={(event) => {
        // Escape would also close DSH's Settings, where this may stand.
        event.stopPropagation()
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
        // A browser lets `cancel` be prevented only once in a row.
        event.preventDefault()
        onClose?.()
      }}
    >
      <h2 id={titleId} className={css.title}>
        {title}
      </h2>
      <div className={css.body}>{children}</div>
      {onClose && (
        <IconButton icon={X} label={t('close')} className={css.close} onClick={onClose} />
      )}
    </dialog>
  )
}

interface FormDialogProps extends DialogProps {
  /** The label of the button that submits. */
  submit: string
  /** The label of the button that does nothing. Default: Cancel. */
  dismiss?: string
  /** For changes that are made by buttons. Typing and choosing are noticed without it. */
  changed?: boolean
  danger?: boolean
  disabled?: boolean
  /** From `useAction`. */
  action?: { isPending: boolean; error: Error | null }
  onSubmit: () => void
  onClose: () => void
}

/** A dialog that asks for some fields, or only for a confirmation. Escape loses no input. */
export function FormDialog({
  submit,
  dismiss = t('cancel'),
  changed,
  danger,
  disabled,
  action,
  onSubmit,
  onClose,
  children,
  ...dialog
}: FormDialogProps) {
  // A removal cannot be confirmed while `Dependents` is still looking for what uses it.
  const looking = useIsFetching({ queryKey: ['uses'] }) > 0
  const [typed, setTyped] = useState(false)
  const [warned, setWarned] = useState(false)
  const isUnsaved = typed || Boolean(changed)
  useUnsaved(isUnsaved, setWarned)
  const onChange = () => {
    setTyped(true)
    setWarned(false)
  }
  return (
    <Dialog {...dialog} onClose={isUnsaved ? () => setWarned(true) : onClose}>
      <Form onSubmit={onSubmit} onChange={onChange}>
        {children}
        <div className={css.footer}>
          <Problem error={action?.error} />
          <div role="status" hidden={!warned}>
            {warned && <Notice tone="warning">{t('unsaved')}</Notice>}
          </div>
          <div className={css.buttons}>
            <Button onClick={onClose}>{warned ? t('discard') : dismiss}</Button>
            <Button
              type="submit"
              variant={danger ? 'danger' : 'primary'}
              disabled={disabled || looking || action?.isPending}
            >
              {submit}
            </Button>
          </div>
        </div>
      </Form>
    </Dialog>
  )
}
