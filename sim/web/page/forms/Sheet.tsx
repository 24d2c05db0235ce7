import "./forms.css";
import type { ComponentChildren } from "preact";
import { words } from "../language";
import { edit, type Item } from "../work/items";
import { ItemTools } from "../work/ItemTools";

const say = words({
  remove: ["Elimina", "Delete"],
  gone: ["Non c'è più. Hai cambiato idea?", "It is gone. Changed your mind?"],
});

interface Props {
  item: Item;
  removable?: boolean;
  /** They stay in sight while the form scrolls. */
  screens?: ComponentChildren;
  children?: ComponentChildren;
}

/** The open item: its tools, its form, and what the handheld makes of it. */
export function Sheet({ item, removable, screens, children }: Props) {
  const gone = item.read() === undefined;
  return (
    <div class="stack">
      {gone && <h2>{say("gone")}</h2>}
      <div class="row form-tools">
        <ItemTools item={item} />
        {removable && <button onClick={() => edit(item, undefined)}>{say("remove")}</button>}
      </div>
      <div class="form-sheet">
        <div class="form-screens">{screens}</div>
        <div class="stack">{children}</div>
      </div>
    </div>
  );
}
