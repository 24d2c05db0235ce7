// How CodeMirror looks and behaves here.
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit } from "@codemirror/language";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars } from "@codemirror/view";
import { keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../language";
import { marks } from "./marks";

const ITALIAN = {
  Find: "Cerca",
  Replace: "Cambia con",
  next: "avanti",
  previous: "indietro",
  replace: "cambia",
  "replace all": "cambia tutti",
  close: "chiudi",
  "current match": "trovato",
  "on line": "alla riga",
  "replaced match on line $": "cambiato alla riga $",
  "replaced $ matches": "cambiati: $",
  "Go to line": "Vai alla riga",
  go: "vai",
  "Control character": "Carattere invisibile",
  "Selection deleted": "Cancellato",
};

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#66707f", fontStyle: "italic" },
  { tag: tags.keyword, color: "#8a2aa8", fontWeight: "bold" },
  { tag: tags.string, color: "#1b7040" },
  { tag: [tags.number, tags.bool, tags.null], color: "#b04200" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.className, tags.labelName],
    color: "#1250b8",
    fontWeight: "bold",
  },
]);

const entries = StreamLanguage.define({
  token(line) {
    if (line.sol() && line.match(/^\s*;.*/)) return "comment";
    if (line.sol() && line.match(/^\w+:/)) return "labelName";
    line.skipToEnd();
    return null;
  },
});

export function setupFor(path: string, language: Language, leave: () => void): Extension {
  return [
    path.endsWith(".py")
      ? [
          python(),
          indentUnit.of("    "),
          indentOnInput(),
          bracketMatching(),
          EditorView.lineWrapping,
        ]
      : entries,
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    syntaxHighlighting(colours),
    search({ top: true }),
    marks,
    EditorState.phrases.of(language === "it" ? ITALIAN : {}),
    EditorView.contentAttributes.of({ "aria-label": path, "aria-describedby": "code-keys" }),
    // Whoever comes by Tab may be passing through, so it indents only after another key or a click.
    EditorView.domEventObservers({
      blur: (_, view) => view.setTabFocusMode(true),
      mouseup: (_, view) => view.setTabFocusMode(false),
      keyup: ({ key }, view) => /^(Tab|Shift)$/.test(key) || view.setTabFocusMode(false),
    }),
    keymap.of([
      ...searchKeymap,
      { key: "Tab", run: indentMore, shift: indentLess },
      { key: "Escape", run: () => (leave(), true) },
      ...defaultKeymap,
    ]),
  ];
}
