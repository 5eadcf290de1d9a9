import { useLayoutEffect, useRef, type UIEvent } from 'react'

/** Keeps a `scroller` at its end as it grows, unless the reader has gone up by `slack` pixels. */
export function useFollowEnd<Scroller extends HTMLElement>(slack: number) {
  const ref = useRef<Scroller>(null)
  const following = useRef(true)
  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo({ top: ref.current.scrollHeight })
  })
  const onScroll = ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) => {
    following.current = scrollHeight - scrollTop - clientHeight < slack
  }
  return { scroller: { ref, onScroll }, resume: () => (following.current = true) }
}
