import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  shown: ComponentChildren;
  /** For a picture that has no words. */
  label?: string;
}

interface Props<Value> {
  options: Option<Value>[];
  chosen: Value | undefined;
  onChoose(value: Value): void;
}

/** Radio buttons that look like tiles, so Tab passes them in one step and the arrows choose. */
function Tiles<Value>({ group, options, chosen, onChoose }: Props<Value> & { group: string }) {
  return options.map(({ value, shown, label }) => (
    <label class="form-tile" key={value} title={label}>
      <input
        type="radio"
        name={group}
        aria-label={label}
        checked={value === chosen}
        onChange={() => onChoose(value)}
      />
      {shown}
    </label>
  ));
}

export function Choice<Value>({ legend, ...props }: Props<Value> & { legend: string }) {
  return (
    <fieldset class="form-part">
      <legend>{legend}</legend>
      <div class="form-tiles">
        <Tiles group={useId()} {...props} />
      </div>
    </fieldset>
  );
}

type ListProps<Value> = Omit<Props<Value>, "options"> & {
  label: string;
  children?: ComponentChildren;
  /** Each with its heading, which may be empty. */
  groups: [string, Option<Value>[]][];
};

/** The items of an editor. It scrolls to the open one, and leaves the page where it is. */
export function ItemList<Value>({ label, groups, children, ...props }: ListProps<Value>) {
  const group = useId();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current!;
    const tile = box.querySelector(":checked")?.parentElement;
    const top = tile ? tile.offsetTop - box.scrollTop : 0;
    if (tile && (top < 0 || top + tile.offsetHeight > box.clientHeight))
      box.scrollTop = tile.offsetTop - (box.clientHeight - tile.offsetHeight) / 2;
  }, [props.chosen]);
  return (
    <div class="form-list" role="radiogroup" aria-label={label} ref={list}>
      {groups.map(([heading, options]) => (
        <div key={heading} class="stack">
          {heading && <h3>{heading}</h3>}
          <Tiles group={group} options={options} {...props} />
        </div>
      ))}
      <div class="stack">{children}</div>
    </div>
  );
}
