// What the editors of pictures and of tunes have in common.
import "./entry-parts.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, words } from "../language";
import { askFirst, askToDelete } from "../shell/AskFirst";
import { place } from "../shell/place";
import { SlipLink } from "../shell/SlipLink";
import type { Slip } from "../slips/slip";
import { slips } from "../slips/slips";
import { entryAt, entryItem } from "../work/entries";
import { edit, type Item } from "../work/items";
import { ItemTools } from "../work/ItemTools";
import { changes } from "../work/work";

const say = words({
  changed: ["cambiato da te", "changed by you"],
  remove: ["Elimina", "Delete"],
  clear: ["Cancello tutto?", "Clear it all?"],
  lost: ["Quello che hai fatto qui sparisce.", "What you have made here will be gone."],
  yes: ["Sì, pulisci", "Yes, clear it"],
  name: ["Come si chiama?", "What is it called?"],
  make: ["Crea", "Make it"],
  letters: [
    "Nel nome metti solo lettere e numeri, e comincia con una lettera.",
    "Use only letters and numbers in the name, and start with a letter.",
  ],
  taken: ["Il nome {} c'è già. Scegline un altro.", "The name {} is taken. Choose another."],
});

export const ARROWS: Record<string, readonly [right: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const within = (value: number, count: number) => Math.min(Math.max(value, 0), count - 1);

/** A long list of buttons, which takes one press of Tab. The arrows move about in it. */
export function Choices({ label, children }: { label: string; children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [box, chosen] = [list.current!, list.current!.querySelector("[tabindex='0']")];
    if (chosen) bringIntoView(box, chosen);
  }, [place.value]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...list.current!.querySelectorAll("button")];
    if (step[0] + step[1] < 0) buttons.reverse();
    const from = (event.target as Element).getBoundingClientRect();
    const ahead = buttons.slice(buttons.indexOf(event.target as HTMLButtonElement) + 1);
    const inColumn = ahead.find((button) => {
      const { left, right } = button.getBoundingClientRect();
      return left <= from.left + 1 && from.left < right;
    });
    ((step[1] && inColumn) || ahead[0])?.focus();
  }
  return (
    <div ref={list} class="entry-choices" role="group" aria-label={label} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}

/** Unlike scrollIntoView(), it leaves the page around the box where it is. */
export function bringIntoView(box: Element, part: Element): void {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.top + box.clientHeight) {
    box.scrollTop += inner.top - outer.top - (box.clientHeight - inner.height) / 2;
  }
  if (inner.left < outer.left || inner.right > outer.left + box.clientWidth) {
    box.scrollLeft += inner.left - outer.left - (box.clientWidth - inner.width) / 2;
  }
}

export function isChanged(path: string, name: string): boolean {
  const item = entryItem(path, name);
  return changes.value.has(path) && item.read() !== item.original();
}

/** The game's own things can always be had back, so it asks only about the child's. */
export function askToClear(path: string, name: string, then: () => void): void {
  if (!isChanged(path, name)) return then();
  askFirst({ title: say("clear"), why: say("lost"), yes: say("yes"), then });
}

export const Changed = () => (
  <span class="entry-changed" role="img" title={say("changed")} aria-label={say("changed")} />
);

/** An item of the child's own has no original to go back to, but can be deleted. */
export function Heading({ text, code, item }: { text: string; code?: string; item?: Item }) {
  return (
    <div class="row entry-heading">
      <h2>
        {text} {code !== text && <code>{code}</code>}
      </h2>
      {item && <ItemTools item={item} />}
      {item && !item.original() && (
        <button
          aria-disabled={!item.read()}
          onClick={() => item.read() && askToDelete(code ?? text, () => edit(item, undefined))}
        >
          {say("remove")}
        </button>
      )}
    </div>
  );
}

/** One of the open file's: `known`, which the editor has met, or else the entry's own first. */
export function EntrySlips({ path, name, known }: { path: string; name?: string; known?: Slip }) {
  const isInEntry = ({ line }: Slip) => entryAt(path, line)?.name === name;
  const inFile = slips.value.filter((slip) => slip.path === path && path === place.value.path);
  const slip = known ?? inFile.find(isInEntry) ?? inFile[0];
  if (!slip) return null;
  return (
    <p class="notice" role="alert">
      {slip.words[language.value]} <SlipLink slip={slip} inCode={isInEntry(slip)} />
    </p>
  );
}

interface Naming {
  taken: string[];
  onName(name: string): void;
  children?: ComponentChildren;
}

/** Asks for the name of a new entry. "Città mia" becomes citta_mia. */
export function NameForm({ taken, onName, children }: Naming) {
  const [refusal, setRefusal] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current!.focus(), []);
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const typed = field.current!.value;
    const bare = typed.normalize("NFD").replace(/\p{Mark}/gu, "");
    const name = bare.trim().toLowerCase().replace(/\s+/g, "_");
    if (!/^[a-z]\w*$/.test(name)) setRefusal(say("letters"));
    else if (taken.includes(name)) setRefusal(say("taken", name));
    else onName(name);
  }
  return (
    <form class="stack entry-form" onSubmit={onSubmit}>
      <label class="row">
        {say("name")} <input ref={field} maxLength={20} autocomplete="off" autocapitalize="off" />
      </label>
      {children}
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
      <button class="primary">{say("make")}</button>
    </form>
  );
}
