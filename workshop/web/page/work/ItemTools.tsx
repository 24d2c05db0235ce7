import { useEffect } from "preact/hooks";
import { words } from "../language";
import { askFirst } from "../shell/AskFirst";
import { edit, historyOf, type Item, redo, undo } from "./items";
import { dropUnsaved, hasUnsaved } from "./unsaved";

const say = words({
  undo: ["Annulla", "Undo"],
  redo: ["Rifai", "Redo"],
  original: ["Torna all'originale", "Back to the original"],
  sure: ["Torno all'originale?", "Go back to the original?"],
  why: ["Quello che hai cambiato qui sparisce.", "What you have changed here will be gone."],
  yes: ["Sì, torna all'originale", "Yes, go back"],
});

const takeBack = (item: Item) => (hasUnsaved() ? dropUnsaved() : undo(item));

/** Undo, redo and "back to the original" for the open item, with their usual keys. */
export function ItemTools({ item }: { item: Item }) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (event.defaultPrevented || event.altKey || !(event.ctrlKey || event.metaKey)) return;
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : takeBack)(item);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [item.key]);

  const { past, future } = historyOf(item);
  const original = item.original();
  function goBack(): void {
    if (original === item.read()) return dropUnsaved();
    const then = () => edit(item, original);
    askFirst({ title: say("sure"), why: say("why"), yes: say("yes"), then });
  }
  // A button that is `disabled` would drop the keyboard's focus.
  return (
    <div class="row">
      <button aria-disabled={!past.length && !hasUnsaved()} onClick={() => takeBack(item)}>
        ↶ {say("undo")}
      </button>
      <button aria-disabled={!future.length} onClick={() => redo(item)}>
        ↷ {say("redo")}
      </button>
      {original !== undefined && (
        <button aria-disabled={original === item.read() && !hasUnsaved()} onClick={goBack}>
          {say("original")}
        </button>
      )}
    </div>
  );
}
