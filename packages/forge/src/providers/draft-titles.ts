/** Gitea and GitLab mark a draft by the start of its title. */
export function draftTitles(marks: RegExp, mark: string) {
  return {
    plain: (title: string, draft: boolean) => (draft ? title.replace(marks, '') : title),
    // A title that only looks like a draft's gets a word joiner.
    marked: (title: string, draft: boolean) =>
      draft ? `${mark} ${title}` : title.replace(marks, '\u2060$&'),
  }
}
