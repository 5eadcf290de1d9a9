import { memo } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { t } from '../texts.ts'
import css from './markdown.module.css'

/** Parsing some texts takes time that grows faster than their length, so longer ones stay plain. */
const MAX_PARSED = 30_000

const PLUGINS = [remarkGfm]

const outside = (url: string) => (/^(?:https?:\/\/|mailto:)/iu.test(url) ? url : undefined)

const COMPONENTS: Components = {
  a: ({ href, children }) =>
    href ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // Loading an image would tell its server that, and when, the text was read.
  img: ({ src, alt }) => (
    <a href={src} target="_blank" rel="noreferrer">
      [{alt || t('image')}]
    </a>
  ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
}

/** Text from a model, a peer or a file. HTML in it stays text, and an image becomes a link. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  if (text.length > MAX_PARSED) return <div className={css.plain}>{text}</div>
  return (
    <div className={css.markdown}>
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS} urlTransform={outside}>
        {text}
      </ReactMarkdown>
    </div>
  )
})
