import { clsx } from 'clsx'
import { Check, Copy, type LucideIcon } from 'lucide-react'
import { useEffect, useState, type ButtonHTMLAttributes, type ReactNode } from 'react'
import { background } from '../background.ts'
import css from './button.module.css'
import { t } from './texts.ts'

interface ButtonStyle {
  variant?: 'outline' | 'primary' | 'ghost' | 'danger'
  small?: boolean
  icon?: LucideIcon
}

type Native = ButtonHTMLAttributes<HTMLButtonElement>

export function Button({ variant = 'outline', small, icon: Icon, ...props }: ButtonStyle & Native) {
  const className = clsx(css.button, css[variant], small && css.small, props.className)
  return (
    <button type="button" {...props} className={className}>
      {Icon && <Icon />}
      {props.children}
    </button>
  )
}

/** A link that looks like a button. */
export function LinkButton(props: ButtonStyle & { href: string; children: ReactNode }) {
  const { variant = 'outline', small, icon: Icon, href, children } = props
  return (
    <a href={href} className={clsx(css.button, css[variant], small && css.small)}>
      {Icon && <Icon />}
      {children}
    </a>
  )
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: Native & { icon: LucideIcon; label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      className={clsx(css.icon, props.className)}
    >
      <Icon />
    </button>
  )
}

const COPIED_MS = 1500

export function CopyButton(props: { text: string; label?: string; icon?: LucideIcon }) {
  const { text, label = t('copy'), icon = Copy } = props
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    if (!copied) return undefined
    const timer = setTimeout(() => setCopied(false), COPIED_MS)
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <IconButton
      icon={copied ? Check : icon}
      label={copied ? t('copied') : label}
      onClick={() => background(navigator.clipboard.writeText(text).then(() => setCopied(true)))}
    />
  )
}
