import "./forms.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../language";
import { askToDelete } from "../shell/AskFirst";
import { edit, type Item } from "../work/items";
import { ItemTools } from "../work/ItemTools";

const say = words({
  remove: ["Elimina", "Delete"],
  gone: ["Non c'è più. Hai cambiato idea?", "It is gone. Changed your mind?"],
});

interface Props {
  item: Item;
  /** What it is called, if it may be deleted. */
  removable?: string | false;
  /** They stay in sight while the form scrolls. */
  screens?: ComponentChildren;
  children?: ComponentChildren;
}

/** The open item: its tools, its form, and what the handheld makes of it. */
export function Sheet({ item, removable, screens, children }: Props) {
  const gone = item.read() === undefined;
  const sheet = useRef<HTMLDivElement>(null);
  // The button that made or deleted the item may have gone, and taken the keyboard with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) sheet.current!.focus({ preventScroll: true });
  }, []);
  return (
    <div class="stack" tabIndex={-1} ref={sheet}>
      {gone && <h2>{say("gone")}</h2>}
      <div class="row form-tools">
        <ItemTools item={item} />
        {removable && (
          <button onClick={() => askToDelete(removable, () => edit(item, undefined))}>
            {say("remove")}
          </button>
        )}
      </div>
      <div class="form-sheet">
        <div class="form-screens">{screens}</div>
        <div class="stack">{children}</div>
      </div>
    </div>
  );
}
