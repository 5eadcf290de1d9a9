import '@deepseek-ai/cordis'

// Errand's own code uses only the labels and refs that a plugin declares.
declare module '@deepseek-ai/cordis' {
  interface TaskTyping {
    declaredOnly: true
  }
}
