export interface PageProps {
  /** The parts of the link after the page's id: `['a', 'b']` for `#errand/notes/a/b`. */
  path: string[]
  query: URLSearchParams
}

/** A tab of the panel. `Node` is what React can render. */
export interface Page<Node = unknown> {
  /** The first part of its links: `#errand/<id>`. */
  id: string
  /** Called again when the language changes. */
  title(language: 'en' | 'zh'): string
  /** Errand's own pages have 10 to 60. Default: 100. */
  order?: number
  /** Operations, such as `tasks.list`. The page is shown while any of them is registered. */
  needs?: string[]
  /** A React function component. */
  component: (props: PageProps) => Node
}

/** `ctx.errandSidebar`, in the browser. */
export interface Sidebar<Node = unknown> {
  /** Call it in `ctx.effect`: it returns the way to take the page away. Refuses an id that is taken. */
  registerPage(page: Page<Node>): () => void
  /** Opens the panel, at a path such as `tasks/<id>` or where it last was. */
  open(path?: string): void
  close(): void
  /** Calls an operation. It rejects with an error that has the operation's `code`. */
  call(operation: string, input?: object): Promise<unknown>
  /** Hears the change feed, until the function that it returns is called. */
  onChange(
    listener: (changes: { tasks: string[] | 'all'; topics: string[] | 'all' }) => void,
  ): () => void
}
