export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1a1d21; --muted: #565d66; --line: #d0d5db;
  --accent: #2354c8; --on-accent: #fff; --added: #dcf6e1; --removed: #ffe4e2; --note: #fff2cc;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #15171a; --card: #1f2226; --text: #e8eaed; --muted: #a3aab3; --line: #41464d;
    --accent: #8fb0ff; --on-accent: #10131a; --added: #17391f; --removed: #4a1f1f; --note: #413512;
  }
}
* { box-sizing: border-box }
body {
  margin: 0 auto; padding: 0 16px 32px; max-width: 52rem; background: var(--page); color: var(--text);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
}
a { color: var(--accent) }
header { display: flex; justify-content: space-between; align-items: center; color: var(--muted) }
header a, nav a { padding: 10px 0 }
nav { display: flex; flex-wrap: wrap; column-gap: 20px }
h1 { margin: 4px 0; font-size: 1.25rem; line-height: 1.35 }
h2 { margin: 24px 0 8px; font-size: 1rem }
p { margin: 8px 0 }
.text { white-space: pre-wrap }
.muted, dt { color: var(--muted); font-size: .875rem }
.note { padding: 8px 12px; border-radius: 8px; background: var(--note) }
.card, details { margin: 8px 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
.card { padding: 12px }
dd { margin: 0 }
dd + dt { margin-top: 12px }
.code, summary { font: 13px/1.5 ui-monospace, monospace; tab-size: 2 }
details { overflow: hidden }
summary { padding: 12px; cursor: pointer; word-break: break-all }
summary span { color: var(--muted); white-space: nowrap }
details div { padding: 0 8px 0 calc(8px + 2ch); text-indent: -2ch; white-space: pre-wrap }
.added { background: var(--added) }
.removed { background: var(--removed) }
.hunk { border-top: 1px solid var(--line); color: var(--muted) }
label { display: block; margin-top: 12px }
textarea, input, button { padding: 10px 12px; border-radius: 8px; font: inherit; color: inherit }
textarea, input { display: block; width: 100%; border: 1px solid var(--muted); background: var(--card) }
.choices { display: flex; flex-wrap: wrap; gap: 12px; margin-top: 16px }
button { flex: 1 1 9rem; min-height: 48px; border: 1px solid var(--accent); background: var(--card); color: var(--accent); cursor: pointer }
.choices :first-child { background: var(--accent); color: var(--on-accent) }
`
