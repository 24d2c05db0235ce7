import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { type Cell, filled, LIT, opposite, type Rows, withLine } from "./brushes";
import { ARROWS, bringIntoView, within } from "../forms/EntryParts";

const say = words({
  grid: ["Il disegno", "The picture"],
  keys: [
    "Frecce: muoviti. Spazio: disegna, anche tenuto premuto.",
    "Arrows: move. Space: paint, also while held down.",
  ],
  lit: ["Colonna {}, riga {}: acceso", "Column {}, row {}: lit"],
  dark: ["Colonna {}, riga {}: spento", "Column {}, row {}: dark"],
});

export type Tool = "pencil" | "fill" | "hand";

interface Props {
  rows: Rows;
  tool: Tool;
  zoomed: boolean;
  /** The picture so far, while a button, a finger or Space is down. */
  onStroke(rows: Rows): void;
  onPaint(rows: Rows): void;
}

export function PixelGrid({ rows, tool, zoomed, onStroke, onPaint }: Props) {
  const [width, height] = [rows[0].length, rows.length];
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<{ rows: Rows; sign: string; last: Cell }>();
  const grip = useRef<Cell>([0, 0]); // Where the hand took hold, in the screen's pixels.
  const frame = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(frame.current!, marker.current!), [cursor, zoomed]);

  function begin(cell: Cell) {
    if (tool === "fill") return onPaint(filled(rows, cell));
    stroke.current = { rows, sign: opposite(rows[cell[1]][cell[0]]), last: cell };
    reach(cell);
  }

  function reach(cell: Cell) {
    if (!stroke.current) return;
    const { rows, sign, last } = stroke.current;
    stroke.current = { rows: withLine(rows, last, cell, sign), sign, last: cell };
    onStroke(stroke.current.rows);
  }

  function end() {
    if (stroke.current) onPaint(stroke.current.rows);
    stroke.current = undefined;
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
    const [x, y] = cellUnder(event);
    if (tool !== "hand") begin([within(x, width), within(y, height)]);
  }

  function onPointerMove(event: PointerEvent) {
    if (!event.buttons || !event.isPrimary) return;
    if (tool !== "hand") return reach(cellUnder(event));
    frame.current!.scrollBy(grip.current[0] - event.clientX, grip.current[1] - event.clientY);
    grip.current = [event.clientX, event.clientY];
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step) {
      const next = [
        within(cursor[0] + step[0], width),
        within(cursor[1] + step[1], height),
      ] as const;
      setCursor(next);
      reach(next);
    } else if (!presses(event)) return;
    else if (!event.repeat) begin(cursor);
    event.preventDefault();
  }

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
          <div ref={marker} class="draw-cursor" style={{ "--x": x, "--y": y }} aria-live="polite">
            <span>{say(rows[y][x] === LIT ? "lit" : "dark", x + 1, y + 1)}</span>
          </div>
        </div>
      </div>
      <p id="draw-keys" class="hint">
        {say("keys")}
      </p>
    </div>
  );
}

const presses = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
