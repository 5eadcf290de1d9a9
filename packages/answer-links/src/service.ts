export interface LinkOptions {
  /** The one person who gets the link. Their answer is recorded under this name, as verified. */
  recipient?: string
  /** Of the page. Default: the browser's. */
  language?: 'en' | 'zh'
}

export interface AnswerLink {
  /** Whoever has it can use it, so give it to people only, and never store or print it. */
  url: string
  /** False where the question names approvers, and the recipient is not one: the page only shows. */
  mayAnswer: boolean
}

/** `ctx.errandAnswerLinks`. */
export interface AnswerLinks {
  /** Gives nothing for a question that is not open, or while the listener is closed. */
  create(question: string, options?: LinkOptions): Promise<AnswerLink | undefined>
}
