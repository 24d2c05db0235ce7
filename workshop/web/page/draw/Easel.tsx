// The tools, the grid and the previews of the open picture.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { type Rows, TRICKS } from "./brushes";
import { type Picture, repaint } from "./pictures";
import { PixelGrid, type Tool } from "./PixelGrid";
import { Previews } from "./Previews";

const say = words({
  pencil: ["Matita", "Pencil"],
  fill: ["Riempi", "Fill"],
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

const MOST_UNZOOMED = 16; // Pixels each way. A larger picture gets a magnifying glass.
const chosenTool = signal<Tool>("pencil");

export function Easel({ picture }: { picture: Picture }) {
  // A stroke is written when it ends: it is one undo, and the handhelds restart only once.
  const [stroke, setStroke] = useState<{ on: Picture; rows: Rows }>();
  const [magnified, setMagnified] = useState(false);
  const rows = stroke?.on === picture ? stroke.rows : picture.rows!;
  const [width, height] = [rows[0].length, rows.length];
  const large = Math.max(width, height) > MOST_UNZOOMED;
  const zoomed = large && magnified;
  const tools: Tool[] = zoomed ? ["pencil", "fill", "hand"] : ["pencil", "fill"];
  const tool = tools.includes(chosenTool.value) ? chosenTool.value : "pencil";

  function paint(painted: Rows) {
    setStroke(undefined);
    repaint(picture, painted);
  }
  const trick = (name: keyof typeof TRICKS) => (
    <ToolButton name={name} onClick={() => paint(TRICKS[name](rows))} />
  );
  return (
    <>
      <div class="draw-tools">
        <div>
          {tools.map((each) => (
            <ToolButton
              key={each}
              name={each}
              pressed={each === tool}
              onClick={() => (chosenTool.value = each)}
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
        <div>{(["mirror", "flip", "invert", "clear"] as const).map(trick)}</div>
        <div class="draw-shifts">{(["left", "up", "down", "right"] as const).map(trick)}</div>
      </div>
      <div class={width > 4 * height && width > 40 ? "draw-easel draw-wide" : "draw-easel"}>
        <PixelGrid
          key={picture.path + picture.title}
          rows={rows}
          tool={tool}
          zoomed={zoomed}
          onStroke={(rows) => setStroke({ on: picture, rows })}
          onPaint={paint}
        />
        <Previews picture={picture} rows={rows} />
      </div>
    </>
  );
}

function ToolButton(props: { name: keyof typeof ICONS; pressed?: boolean; onClick(): void }) {
  const { name, pressed, onClick } = props;
  return (
    <button title={say(name)} aria-label={say(name)} aria-pressed={pressed} onClick={onClick}>
      <Pixels rows={ICONS[name].split(" ")} />
      <span>{say(name)}</span>
    </button>
  );
}
