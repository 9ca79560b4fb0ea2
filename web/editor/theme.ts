// The editor's look. The page's style sheets do not reach into its shadow root; their colours do.
import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "14px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "22px", scrollbarWidth: "thin" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 12px" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "42px", fontSize: "12px" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".pointed-line": { background: "var(--pointed)" },
  ".error-line": { background: "var(--bad-wash)" },
  ".error": { color: "var(--bad)", textDecoration: "underline wavy", textUnderlineOffset: "3px" },
});
