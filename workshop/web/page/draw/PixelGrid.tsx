import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { type Cell, filled, LIT, opposite, type Rows, TRICKS, withLine } from "./brushes";
import { ARROWS, bringIntoView, within } from "../forms/EntryParts";
import { boxOf, everything, holds, merged, movedBy } from "./selection";
import { type Selection, selectionBetween } from "./selection";

const say = words({
  grid: ["Il disegno", "The picture"],
  keys: [
    "Frecce: muoviti. Spazio: disegna, anche tenuto premuto. Maiusc e frecce: seleziona.",
    "Arrows: move. Space: paint, also while held down. Shift and arrows: select.",
  ],
  selectionKeys: [
    "Frecce: sposta il pezzo. Ctrl+C: copia. Ctrl+V: incolla. Esc: lascialo lì.",
    "Arrows: move the piece. Ctrl+C: copy. Ctrl+V: paste. Esc: leave it there.",
  ],
  selected: [
    "Selezione di {} per {}, da colonna {}, riga {}",
    "Selected {} by {}, from column {}, row {}",
  ],
  lit: ["Colonna {}, riga {}: acceso", "Column {}, row {}: lit"],
  dark: ["Colonna {}, riga {}: spento", "Column {}, row {}: dark"],
});

export type Tool = "pencil" | "fill" | "select" | "hand";

interface Props {
  rows: Rows;
  tool: Tool;
  zoomed: boolean;
  /** The picture so far, while a button, a finger or Space is down. */
  onStroke(rows: Rows): void;
  onPaint(rows: Rows): void;
  selection?: Selection;
  onSelect(selection?: Selection): void;
}

/** While a selection is being made; or moved, if it has `taken` one. */
interface Drag {
  from: Cell;
  taken?: Selection;
  result?: Selection;
}

export function PixelGrid(props: Props) {
  const { rows, tool, zoomed, onStroke, onPaint, selection, onSelect } = props;
  const [width, height] = [rows[0].length, rows.length];
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<{ rows: Rows; sign: string; last: Cell }>();
  const drag = useRef<Drag>();
  const [dragged, setDragged] = useState<Selection>();
  const anchor = useRef<Cell>(); // Where Shift and the arrows began.
  const grip = useRef<Cell>([0, 0]); // Where the hand took hold, in the screen's pixels.
  const frame = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(frame.current!, marker.current!), [cursor, zoomed]);

  function begin(cell: Cell) {
    if (tool === "fill") return onPaint(filled(rows, cell));
    if (tool === "select") {
      const taken = selection && holds(selection, cell) ? selection : undefined;
      // A tap outside the selection only ends it.
      const result = selection ? taken : selectionBetween(rows, cell, cell);
      drag.current = { from: cell, taken, result };
      return setDragged(result);
    }
    stroke.current = { rows, sign: opposite(rows[cell[1]][cell[0]]), last: cell };
    reach(cell);
  }

  function dragTo(cell: Cell, going: Drag) {
    const { from, taken } = going;
    const step = [cell[0] - from[0], cell[1] - from[1]] as const;
    if (!going.result && !step[0] && !step[1]) return;
    going.result = taken ? movedBy(taken, step) : selectionBetween(rows, from, cell);
    setDragged(going.result);
    onStroke(merged(going.result));
  }

  function reach(cell: Cell) {
    if (drag.current) dragTo(cell, drag.current);
    if (!stroke.current) return;
    const { rows, sign, last } = stroke.current;
    stroke.current = { rows: withLine(rows, last, cell, sign), sign, last: cell };
    onStroke(stroke.current.rows);
  }

  function end() {
    if (stroke.current) onPaint(stroke.current.rows);
    if (drag.current) onSelect(drag.current.result);
    stroke.current = drag.current = undefined;
    setDragged(undefined);
  }

  function cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const box = (currentTarget as Element).getBoundingClientRect();
    const size = box.width / width;
    return [Math.floor((clientX - box.left) / size), Math.floor((clientY - box.top) / size)];
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    grip.current = [event.clientX, event.clientY];
    anchor.current = undefined;
    const [x, y] = cellUnder(event);
    if (tool !== "hand") begin([within(x, width), within(y, height)]);
  }

  function onPointerMove(event: PointerEvent) {
    if (!event.buttons || !event.isPrimary) return;
    if (tool !== "hand") return reach(cellUnder(event));
    frame.current!.scrollBy(grip.current[0] - event.clientX, grip.current[1] - event.clientY);
    grip.current = [event.clientX, event.clientY];
  }

  function onArrow(step: Cell, shiftKey: boolean) {
    const next = [within(cursor[0] + step[0], width), within(cursor[1] + step[1], height)] as const;
    if (stroke.current || drag.current) reach(next);
    else if (shiftKey) {
      if (!selection || !anchor.current) anchor.current = cursor;
      onSelect(selectionBetween(rows, anchor.current, next));
    } else if (selection) {
      anchor.current = undefined;
      onSelect(movedBy(selection, step));
    }
    setCursor(next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (ARROWS[key]) onArrow(ARROWS[key], event.shiftKey);
    else if (key.toLowerCase() === "a" && (event.ctrlKey || event.metaKey))
      onSelect(everything(rows));
    else if (selection && key === "Escape") onSelect(undefined);
    else if (selection && (key === "Delete" || key === "Backspace"))
      onSelect({ ...selection, piece: TRICKS.clear(selection.piece) });
    else if (!presses(event)) return;
    else if (!event.repeat) begin(cursor);
    event.preventDefault();
  }

  const outlined = dragged ?? selection;
  const [x, y] = cursor;
  return (
    <div class="draw-paper">
      <div ref={frame} class="draw-frame" tabIndex={-1}>
        <div
          class="draw-grid"
          style={{ "--columns": width, "--rows": height }}
          data-tool={tool}
          data-zoomed={zoomed}
          role="application"
          aria-label={say("grid")}
          aria-describedby="draw-keys"
          tabIndex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={end}
          onKeyDown={onKeyDown}
          onKeyUp={(event) => presses(event) && end()}
          onBlur={end}
        >
          <Pixels rows={rows} />
          {outlined && <Outline selection={outlined} />}
          <div ref={marker} class="draw-cursor" style={{ "--x": x, "--y": y }} aria-live="polite">
            <span>{say(rows[y][x] === LIT ? "lit" : "dark", x + 1, y + 1)}</span>
          </div>
        </div>
      </div>
      <p id="draw-keys" class="hint">
        {say(selection ? "selectionKeys" : "keys")}
      </p>
    </div>
  );
}

function Outline({ selection }: { selection: Selection }) {
  const { left, top, width, height } = boxOf(selection);
  const style = { "--x": left, "--y": top, "--width": width, "--height": height };
  return (
    <div class="draw-selection" style={style} aria-live="polite">
      {say("selected", width, height, left + 1, top + 1)}
    </div>
  );
}

const presses = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
