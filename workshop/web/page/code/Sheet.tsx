// One file in CodeMirror. The work holds its text and its undo, as for any other item.
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, words } from "../language";
import { place } from "../shell/place";
import { bytesIn, lists } from "../slips/lists";
import { checking, slips } from "../slips/slips";
import { edit, fileItem, redo, undo } from "../work/items";
import { isEditable } from "./files";
import { markSlips, visitLine } from "./marks";
import { setupFor } from "./setup";

const PAUSE_MS = 1500; // After it, typing starts a new step of undo.
const fromOutside = Annotation.define<true>();

const say = words({
  tooLarge: [
    "È troppo: un file può avere al massimo {} KB. Non ho cambiato niente.",
    "That is too much: a file may have {} KB at most. Nothing was changed.",
  ],
});

interface Props {
  path: string;
  view: RefObject<EditorView>;
  onLeave(): void;
}

export function Sheet({ path, view, onLeave }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState(false);

  useLayoutEffect(() => {
    const item = fileItem(path);
    const strokeOf = strokes();
    const own = (view.current = new EditorView({
      parent: host.current!,
      doc: item.read(),
      extensions: [
        setupFor(path, language.value, onLeave),
        EditorState.readOnly.of(!isEditable(path)),
        EditorState.changeFilter.of((change) => {
          if (change.docChanged) setRefused(isTooLarge(change));
          return !isTooLarge(change);
        }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged || update.transactions[0].annotation(fromOutside)) return;
          edit(item, update.state.doc.toString(), strokeOf(update));
        }),
        EditorView.domEventHandlers({
          // A tablet's own undo, which presses no key.
          beforeinput({ inputType }) {
            if (!inputType.startsWith("history")) return false;
            (inputType === "historyUndo" ? undo : redo)(item);
            return true;
          },
        }),
      ],
    }));
    own.setTabFocusMode(true);
    let marked = "";
    const stops = [
      effect(() => show(own, item.read() ?? "")),
      effect(() => {
        const here = slips.value.filter((slip) => slip.path === path);
        // The same slips again would go back to lines that typing has moved meanwhile.
        if (checking.value && marked === JSON.stringify(here)) return;
        marked = JSON.stringify(here);
        markSlips(own, here, language.peek());
      }),
      effect(() => {
        const { path: wanted, line } = place.value;
        if (wanted === path && line) untracked(() => visitLine(own, line));
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      own.destroy();
    };
  }, [path, language.value]);

  return (
    <div class="code-sheet">
      {refused && (
        <p class="notice" role="alert">
          {say("tooLarge", lists.mostFileBytes / 1000)}
        </p>
      )}
      <div ref={host} onKeyDown={keepForSearchBox} />
    </div>
  );
}

function keepForSearchBox(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement) event.stopPropagation(); // It has its own undo.
}

/** A file that came too large may still be made smaller. */
function isTooLarge(change: Transaction): boolean {
  if (!change.docChanged || change.annotation(fromOutside)) return false;
  const [before, after] = [change.startState.doc, change.newDoc].map((doc) => bytesIn(`${doc}`));
  return after > Math.max(before, lists.mostFileBytes);
}

/** Typing or deleting is undone in one step, up to a pause, a new line or a move of the caret. */
function strokes() {
  let last = { kind: "", caret: -1, atMs: 0, stroke: {} };
  return ({ transactions: [change], startState, state }: ViewUpdate): object => {
    const kind = ["input.type", "delete"].find((each) => change.isUserEvent(each)) ?? "";
    const atMs = change.annotation(Transaction.time)!;
    const goesOn =
      kind &&
      kind === last.kind &&
      startState.selection.main.head === last.caret &&
      atMs - last.atMs < PAUSE_MS;
    last = { kind, caret: state.selection.main.head, atMs, stroke: goesOn ? last.stroke : {} };
    return last.stroke;
  };
}

/** Replaces only what differs, and leaves the caret there, so that one sees what an undo did. */
function show(view: EditorView, text: string): void {
  const [old, wanted] = [`${view.state.doc}`, `${view.state.toText(text)}`];
  if (old === wanted) return;
  const most = Math.min(old.length, wanted.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === wanted[from]) from++;
  while (tail < most && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  if (from + tail > most) {
    // Among equal lines or letters, the change is taken to be at the caret.
    tail = Math.min(Math.max(old.length - view.state.selection.main.head, most - from), tail);
    from = most - tail;
  }
  const end = wanted.length - tail;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: wanted.slice(from, end) },
    selection: { anchor: end },
    scrollIntoView: true,
    annotations: fromOutside.of(true),
  });
}
