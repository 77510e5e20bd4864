/** The editor for rules files, which marks a fault where it is. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Failure } from "../engine/protocol";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.atom], color: "var(--accent)" },
]);

export class Editor {
  readonly #view: EditorView;

  constructor(text: string, lifetime: AbortSignal, onChange: (text: string) => void) {
    this.#view = new EditorView({
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        StreamLanguage.define(toml),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Rules" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) {
            onChange(update.state.doc.toString());
          }
        }),
      ],
    });
    lifetime.addEventListener("abort", () => this.#view.destroy());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** The user can undo this. */
  replace(text: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  /** Underlines from a fault to the end of its line, or else clears the last one. */
  mark(failure?: Failure): void {
    const { state } = this.#view;
    const marks: Diagnostic[] = [];
    if (failure?.place) {
      const [row, column] = failure.place;
      const line = state.doc.line(Math.min(row, state.doc.lines));
      // A column counts characters, and the editor counts UTF-16 units.
      const before = [...line.text].slice(0, column - 1).join("");
      marks.push({
        from: line.from + before.length,
        to: line.to,
        severity: "error",
        message: failure.message,
      });
    }
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
