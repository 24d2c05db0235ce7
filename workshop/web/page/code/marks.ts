// What is drawn among the lines: each slip with its words, and the line that a link has led to.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Language } from "../language";
import type { Slip } from "../slips/slip";

class Note extends WidgetType {
  constructor(
    readonly slip: Slip,
    readonly language: Language,
  ) {
    super();
  }

  eq(other: Note): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  toDOM(): HTMLElement {
    const { words, detail, stops, line } = this.slip;
    const note = document.createElement("div");
    note.className = stops ? "code-note" : "code-note code-warning";
    note.dataset.line = String(line);
    note.textContent = words[this.language];
    if (detail) note.appendChild(document.createElement("small")).textContent = detail;
    return note;
  }
}

/** Decorations that move with the text until they are set again. */
function layer(outlastsTyping: boolean) {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (marks, { effects, changes, docChanged }) =>
      effects.find((effect) => effect.is(set))?.value ??
      (docChanged && !outlastsTyping ? Decoration.none : marks.map(changes)),
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

const slipLayer = layer(true);
const visitLayer = layer(false);
export const marks = [slipLayer.field, visitLayer.field];

export const lineIn = (doc: Text, number: number) =>
  doc.line(Math.max(Math.min(number, doc.lines), 1));

export function markSlips(view: EditorView, slips: Slip[], language: Language): void {
  const ranges = slips.flatMap((slip) => {
    const { from, to } = lineIn(view.state.doc, slip.line);
    return [
      Decoration.line({ class: slip.stops ? "code-wrong" : "code-doubtful" }).range(from),
      Decoration.widget({ widget: new Note(slip, language), block: true, side: 1 }).range(to),
    ];
  });
  view.dispatch({ effects: slipLayer.set.of(Decoration.set(ranges, true)) });
}

export function visitLine(view: EditorView, number: number): void {
  const { from, to } = lineIn(view.state.doc, number);
  const mark = Decoration.set(Decoration.line({ class: "code-visited" }).range(from));
  view.dispatch({
    selection: { anchor: to },
    effects: [visitLayer.set.of(mark), EditorView.scrollIntoView(from, { y: "center" })],
  });
  view.focus();
  view.setTabFocusMode(false);
}
