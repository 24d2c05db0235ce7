// The open tune as its words, to type or paste.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isForField, useEvent } from "../forms/useEvent";
import { language, words } from "../language";
import { type Entry, entryItem, entryOf, withRows } from "../work/entries";
import { edit } from "../work/items";
import { showWhyUnsaved, useUnsaved } from "../work/unsaved";
import { PATH, readRows } from "./tune";

const say = words({
  label: ["Oppure scrivila", "Or write it"],
  example: ["lento do re mi do", "slow do re mi do"],
  notNotes: ["Qui scrivi solo le note di questa musica.", "Write only this tune's notes here."],
  notSaved: ["La salvo appena è giusta.", "I will save it as soon as it is right."],
});

const MOST_LETTERS = 20_000;

// What was last typed for each tune, and the entry's text at that time. A half-typed word stays
// here and out of the file, where it would stop both handhelds.
const typings = signal<ReadonlyMap<string, { typed: string; over?: string }>>(new Map());

const rowsIn = (typed: string) => typed.split("\n").flatMap((row) => row.trim() || []);

function slipIn(entry: Entry, rows: string[]): string | undefined {
  const words = readRows(rows).slip?.words[language.value];
  const readBack = entryOf(PATH, entry.name, withRows(PATH, entry, rows))?.rows;
  return words ?? (readBack?.join("\n") === rows.join("\n") ? undefined : say("notNotes"));
}

export function TuneText({ entry }: { entry: Entry }) {
  const item = entryItem(PATH, entry.name);
  const stroke = useRef({});
  const typing = typings.value.get(entry.name);
  const typed = typing?.over === item.read() ? typing?.typed : undefined;
  const slip = typed === undefined ? undefined : slipIn(entry, rowsIn(typed));

  function onType(typed: string) {
    const rows = rowsIn(typed);
    if (!slipIn(entry, rows)) edit(item, withRows(PATH, entry, rows), stroke.current);
    typings.value = new Map(typings.value).set(entry.name, { typed, over: item.read() });
  }

  function forgetTyping() {
    typings.value = new Map([...typings.value].filter(([name]) => name !== entry.name));
  }
  useUnsaved(Boolean(slip), forgetTyping);
  // Once something else has changed the tune, an Undo must not bring the typing back.
  useEffect(() => void (typing && typed === undefined && forgetTyping()));
  // Outside the field, what is pasted takes the place of the whole tune.
  useEvent("paste", (event) => {
    const pasted = event.clipboardData!.getData("text/plain").slice(0, MOST_LETTERS);
    if (isForField(event) || !pasted.trim()) return;
    stroke.current = {};
    onType(pasted);
  });
  return (
    <>
      <label class="tunes-text">
        {say("label")}
        <textarea
          rows={1}
          value={typed ?? entry.rows.join("\n")}
          placeholder={say("example")}
          maxLength={MOST_LETTERS}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={!!slip}
          onFocus={() => (stroke.current = {})}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
      {slip && (
        <p class="notice" role="status" ref={showWhyUnsaved}>
          {slip} {say("notSaved")}
        </p>
      )}
    </>
  );
}
