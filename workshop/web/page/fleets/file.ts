// Each fleet of fleets.py as an item, which keeps its undo when it is given another name.
import { computed } from "@preact/signals";
import { goTo } from "../shell/place";
import type { Item } from "../work/items";
import { read, stock, write } from "../work/work";
import { fleetOf, type Table, tableOf, withParts, withRow } from "./rows";

export const PATH = "game/naval/fleets.py";

const source = computed(() => read(PATH)!);
export const table = computed(() => tableOf(source.value));
const original = computed(() => tableOf(stock.get(PATH)!));

export const rowIn = ({ rows }: Table, name: string) =>
  rows.find((row) => row.fleet?.name === name);
export const fleetAt = (line?: number) => table.value.rows.find((row) => row.line === line)?.fleet;
export const stockRow = (name: string) => rowIn(original.value, name);
export const isTaken = (name: string) => Boolean(rowIn(table.value, name) ?? stockRow(name));
export const openFleet = (name?: string) => goTo({ tab: "fleets", path: PATH, name });

export function freeName(wish: string): string {
  let name = wish;
  for (let count = 2; isTaken(name); count++) name = `${wish} ${count}`;
  return name;
}

const items = new Map<string, Item>();
let made = 0;

export function fleetItem(name: string): Item {
  const item: Item = items.get(name) ?? {
    key: `${PATH}:${made++}`,
    read: () => rowIn(table.value, name)?.text,
    original: () => stockRow(name)?.text,
    write(text) {
      const row = rowIn(table.value, name);
      const wish = text && fleetOf(text)!.name;
      if (wish && wish !== name) {
        items.delete(name);
        name = freeName(wish); // An undo may bring back a name that another fleet has taken since.
        if (name !== wish) text = withParts(text!, { name });
        items.set(name, item);
        openFleet(name);
      }
      write(PATH, withRow(source.value, table.value, row, text));
    },
  };
  items.set(name, item);
  return item;
}
