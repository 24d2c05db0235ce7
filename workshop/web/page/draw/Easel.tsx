// The tools, the grid and the previews of the open picture.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { askToClear } from "../forms/EntryParts";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { type Cell, type Rows, shifted, TRICKS } from "./brushes";
import { useClipboard } from "./clipboard";
import { Import } from "./import/Import";
import { type Picture, repaint } from "./pictures";
import { PixelGrid, type Tool } from "./PixelGrid";
import { Previews } from "./Previews";
import { movedBy, type Selection, useSelection } from "./selection";

const say = words({
  pencil: ["Matita", "Pencil"],
  fill: ["Riempi", "Fill"],
  select: ["Seleziona", "Select"],
  copy: ["Copia", "Copy"],
  cut: ["Taglia", "Cut"],
  paste: ["Incolla", "Paste"],
  bring: ["Importa", "Bring in"],
  hand: ["Scorri", "Scroll"],
  zoom: ["Lente", "Zoom"],
  mirror: ["Specchio", "Mirror"],
  flip: ["Ribalta", "Flip"],
  invert: ["Inverti", "Invert"],
  clear: ["Pulisci", "Clear"],
  left: ["Sposta a sinistra", "Move it left"],
  up: ["Sposta in su", "Move it up"],
  down: ["Sposta in giù", "Move it down"],
  right: ["Sposta a destra", "Move it right"],
});

const UP =
  "....#.... ...###... ..#####.. .#######. ######### ...###... ...###... ...###... ...###...";
const LEFT =
  "....#.... ...##.... ..###.... .######## ######### .######## ..###.... ...##.... ....#....";
const ICONS = {
  pencil:
    "......##. .....#### ....#.### ...#...#. ..#...#.. .#...#... .##.#.... ####..... ##.......",
  fill: "...#..... ..#.#.... .#...#... #.....#.. ########. .#####.## ..###..## ...#...## .........",
  select:
    "##.###.## #.......# ......... #.......# #.......# #.......# ......... #.......# ##.###.##",
  copy: "######... #....#... #..###### #..#....# #..#....# ####....# ...#....# ...#....# ...######",
  cut: ".#.....#. .#.....#. ..#...#.. ...#.#... ....#.... ...#.#... ###...### #.#...#.# ###...###",
  paste:
    "...###... ######### #.#####.# #.......# #.#####.# #.......# #.###...# #.......# #########",
  bring:
    "######### #.......# #.....#.# #.......# #..#....# #.###.#.# ######### ######### #########",
  hand: "....#.... ...###... ....#.... .#..#..#. ######### .#..#..#. ....#.... ...###... ....#....",
  zoom: "..###.... .#...#... #..#..#.. #.###.#.. #..#..#.. .#...##.. ..######. ......### .......##",
  mirror:
    "....#.... #.......# ##..#..## ###...#.# ###.#.#.# ###...#.# ##..#..## #.......# ....#....",
  flip: ".#######. ..#####.. ...###... ......... #.#.#.#.# ......... ...###... ..#...#.. .#######.",
  invert:
    "..#####.. .####..#. #####...# #####...# #####...# #####...# #####...# .####..#. ..#####..",
  clear:
    "...###... ######### ......... .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. ..#####..",
  left: LEFT,
  up: UP,
  down: [...UP].reverse().join(""),
  right: [...LEFT].reverse().join(""),
};

const SHIFTS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;
const MOST_UNZOOMED = 16; // Pixels each way. A larger picture gets a magnifying glass.
const chosenTool = signal<Tool>("pencil");

export function Easel({ picture }: { picture: Picture }) {
  // A stroke is written when it ends: it is one undo, and the handhelds restart only once.
  const [stroke, setStroke] = useState<{ on: Picture; rows: Rows }>();
  const [magnified, setMagnified] = useState(false);
  const [importing, setImporting] = useState<{ given?: File | string }>();
  const [selection, setSelection] = useSelection(picture);
  const rows = stroke?.on === picture ? stroke.rows : picture.rows!;
  const [width, height] = [rows[0].length, rows.length];
  const large = Math.max(width, height) > MOST_UNZOOMED;
  const zoomed = large && magnified;
  const tools: Tool[] = ["pencil", "fill", "select", ...(zoomed ? (["hand"] as const) : [])];
  const tool = tools.includes(chosenTool.value) ? chosenTool.value : "pencil";

  function paint(painted: Rows) {
    setStroke(undefined);
    repaint(picture, painted);
  }

  function select(selected?: Selection) {
    setStroke(undefined);
    setSelection(selected);
    if (selected) chosenTool.value = "select";
  }

  function chooseTool(chosen: Tool) {
    chosenTool.value = chosen;
    if (chosen !== "hand") select(undefined);
  }

  function play(trick: (rows: Rows) => Rows) {
    if (selection) select({ ...selection, piece: trick(selection.piece) });
    else if (trick !== TRICKS.clear) paint(trick(rows));
    else askToClear(picture.path, picture.title, () => paint(trick(rows)));
  }

  function shift(step: Cell) {
    if (selection) select(movedBy(selection, step));
    else paint(shifted(rows, step));
  }

  const onImport = (given?: File | string) => setImporting({ given });
  const clipboard = useClipboard({ rows, selection, onSelect: select, onImport });
  return (
    <>
      <div class="draw-tools">
        <div>
          {tools.map((each) => (
            <ToolButton
              key={each}
              name={each}
              pressed={each === tool}
              onClick={() => chooseTool(each)}
            />
          ))}
          {large && (
            <ToolButton
              key="zoom"
              name="zoom"
              pressed={zoomed}
              onClick={() => setMagnified(!zoomed)}
            />
          )}
        </div>
        <div>
          {namesIn(clipboard).map((name) => (
            <ToolButton key={name} name={name} onClick={clipboard[name]} />
          ))}
          <ToolButton name="bring" onClick={() => onImport()} />
        </div>
        <div>
          {namesIn(TRICKS).map((name) => (
            <ToolButton key={name} name={name} onClick={() => play(TRICKS[name])} />
          ))}
        </div>
        <div class="draw-shifts">
          {namesIn(SHIFTS).map((name) => (
            <ToolButton key={name} name={name} onClick={() => shift(SHIFTS[name])} />
          ))}
        </div>
      </div>
      <div class={width > 4 * height && width > 40 ? "draw-easel draw-wide" : "draw-easel"}>
        <PixelGrid
          key={picture.path + picture.title}
          rows={rows}
          tool={tool}
          zoomed={zoomed}
          onStroke={(rows) => setStroke({ on: picture, rows })}
          onPaint={paint}
          selection={selection}
          onSelect={select}
        />
        <Previews picture={picture} rows={rows} />
      </div>
      {importing && (
        <Import
          picture={picture}
          given={importing.given}
          onGive={onImport}
          onClose={() => setImporting(undefined)}
        />
      )}
    </>
  );
}

const namesIn = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

function ToolButton(props: { name: keyof typeof ICONS; pressed?: boolean; onClick(): void }) {
  const { name, pressed, onClick } = props;
  return (
    <button title={say(name)} aria-label={say(name)} aria-pressed={pressed} onClick={onClick}>
      <Pixels rows={ICONS[name].split(" ")} />
      <span>{say(name)}</span>
    </button>
  );
}
