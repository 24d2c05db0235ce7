// Pitches are rows, with the highest on top, and beats are columns.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, bringIntoView, within } from "../forms/EntryParts";
import { words } from "../language";
import { hear, playhead } from "./player";
import { endOf, isSharp, limits, nameOf, type Note, noteAt } from "./tune";
import { same, type Tune, withNote, without } from "./tune";

const say = words({
  grid: ["Le note", "The notes"],
  pointer: [
    "Tocca per mettere o togliere una nota. Tieni premuto e trascina per allungarla.",
    "Tap to put a note or take it away. Hold it down and drag to make it longer.",
  ],
  keys: [
    "Frecce: muoviti. Spazio: metti o togli. Maiusc e → allunga, Maiusc e ← accorcia.",
    "Arrows: move. Space: put or take. Shift and → holds longer, Shift and ← shorter.",
  ],
  on: ["{}, battito {}: suona", "{}, beat {}: sounds"],
  off: ["{}, battito {}: vuoto", "{}, beat {}: empty"],
});

const SPARE_BEATS = 8; // Beyond the end, where a note makes the tune longer.
const LEAST_COLUMNS = 24;
const MIDDLE = 55;
const GRIP_MS = 400; // A finger that moves sooner is scrolling.
// A xylophone's, from do to si. A sharp has the colour of its note.
const HUES = [0, 0, 28, 28, 50, 125, 125, 180, 180, 220, 220, 290];

export const colourOf = (pitch: number) => `hsl(${HUES[pitch % 12]} 85% 66%)`;
const fullName = (pitch: number) => nameOf(pitch) + Math.floor(pitch / 12);

interface Props {
  tune: Tune;
  /** Whether all of them have a row, or only those that the tune has used. */
  sharps: boolean;
  onChange?(tune: Tune): void;
}

export function NoteGrid({ tune, sharps, onChange }: Props) {
  const pitches = usePitches(tune, sharps);
  const [draft, setDraft] = useState<Tune>();
  const [cursor, setCursor] = useState({ beat: 0, pitch: tune.notes[0]?.pitch ?? MIDDLE });
  const drag = useRef<{ beat: number; old?: Note; note: Note; result: Tune }>();
  const gripped = useRef(false); // Whether moving the pointer stretches the note.
  const gripTimer = useRef<number>();
  const made = useRef<Tune>();
  const frame = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const columns = Math.min(Math.max(tune.beats + SPARE_BEATS, LEAST_COLUMNS), limits().mostBeats);
  const rowOf = (pitch: number) => pitches.findLastIndex((each) => each >= pitch);

  // The view goes to the notes, unless they have just been put there.
  useLayoutEffect(() => {
    const madeHere = same(tune, made.current);
    made.current = undefined;
    if (madeHere) return;
    const rows = tune.notes.length ? tune.notes.map(({ pitch }) => rowOf(pitch)) : [rowOf(MIDDLE)];
    const middle = (Math.min(...rows) + Math.max(...rows) + 1) / 2;
    const box = frame.current!;
    box.scrollTop = (middle * box.scrollHeight) / pitches.length - box.clientHeight / 2;
    if (box.scrollLeft > ((tune.beats - 1) * box.scrollWidth) / columns) box.scrollLeft = 0;
  }, [tune, sharps]);
  useEffect(() => {
    if (frame.current!.querySelector(":focus-visible")) showCursor();
  }, [cursor]);
  const showCursor = () => bringIntoView(frame.current!, marker.current!);

  function change(changed: Tune) {
    if (same(changed, tune)) return;
    made.current = changed;
    onChange?.(changed);
  }

  /** What a tap there would do. */
  function tapped(beat: number, pitch: number) {
    const old = noteAt(tune, beat, pitch);
    const note = old ?? { at: beat, length: 1, pitch };
    return { beat, old, note, result: old ? without(tune, old) : withNote(tune, note) };
  }

  const heldUntil = (beat: number, note: Note, old?: Note) =>
    withNote(without(tune, old), { ...note, length: Math.max(beat + 1 - note.at, 1) });

  function cellUnder({ clientX, clientY, currentTarget }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const row = within(Math.floor(((clientY - top) * pitches.length) / height), pitches.length);
    const beat = within(Math.floor(((clientX - left) * columns) / width), columns);
    return { beat, pitch: pitches[row] };
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button || !event.isPrimary || !onChange) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { beat, pitch } = cellUnder(event);
    drag.current = tapped(beat, pitch);
    setCursor({ beat, pitch });
    if (event.pointerType === "mouse") return grip();
    gripTimer.current = setTimeout(() => {
      if (drag.current!.old) drag.current!.result = tune; // Only a tap takes it away.
      grip();
    }, GRIP_MS);
  }

  function grip() {
    const { old, note, result } = drag.current!;
    gripped.current = true;
    if (old && result !== tune) return;
    setDraft(result);
    hear(note.pitch);
  }

  function onPointerMove(event: PointerEvent) {
    const { beat } = cellUnder(event);
    if (!drag.current || !event.isPrimary || beat === drag.current.beat) return;
    if (!gripped.current) return letGo();
    const { note, old } = drag.current;
    drag.current = { beat, note, old, result: heldUntil(beat, note, old) };
    setDraft(drag.current.result);
  }

  function onPointerUp() {
    if (!drag.current) return;
    if (!drag.current.old && !gripped.current) hear(drag.current.note.pitch);
    change(drag.current.result);
  }

  function letGo() {
    clearTimeout(gripTimer.current);
    drag.current = undefined;
    gripped.current = false;
    setDraft(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    const { old, note, result } = tapped(cursor.beat, cursor.pitch);
    if (step?.[0] && event.shiftKey && onChange) {
      const beat = Math.max(within(endOf(note) - 1 + step[0], columns), note.at);
      change(heldUntil(beat, note, old));
      setCursor({ ...cursor, beat });
    } else if (step) {
      const pitch = pitches[within(rowOf(cursor.pitch) + step[1], pitches.length)];
      setCursor({ beat: within(cursor.beat + step[0], columns), pitch });
    } else if (event.key === " " || event.key === "Enter") {
      if (!old) hear(note.pitch);
      change(result);
    } else return;
    event.preventDefault();
  }

  const { notes, beats } = draft ?? tune;
  const placed = ({ at, length, pitch }: Note) => ({
    "--at": at,
    "--length": length,
    "--row": rowOf(pitch),
    "--colour": colourOf(pitch),
  });
  const state = noteAt(tune, cursor.beat, cursor.pitch) ? "on" : "off";
  return (
    <div class="tunes-paper">
      <div ref={frame} class="tunes-frame" tabIndex={-1} style={{ "--columns": columns }}>
        <div class="tunes-bars" aria-hidden="true">
          {pitches.map((pitch) => (
            <div
              data-pitch={fullName(pitch)}
              data-sharp={isSharp(pitch)}
              style={{ "--colour": colourOf(pitch) }}
              onClick={() => hear(pitch)}
            >
              {nameOf(pitch)}
              <small>{Math.floor(pitch / 12)}</small>
            </div>
          ))}
        </div>
        <div
          class="tunes-grid"
          role="application"
          aria-label={say("grid")}
          aria-describedby="tunes-keys"
          tabIndex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onLostPointerCapture={letGo}
          onTouchMove={(event) => gripped.current && event.preventDefault()}
          onContextMenu={(event) => drag.current && event.preventDefault()}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === "Tab" && showCursor()}
        >
          {pitches.map((pitch) => (
            <div class="tunes-lane" style={{ "--colour": colourOf(pitch) }} />
          ))}
          <div class="tunes-beyond" style={{ "--at": beats }} />
          {notes.map((note) => (
            <div class="tunes-sign" style={placed(note)} />
          ))}
          {notes.map((note) => (
            <div class="tunes-note" style={placed(note)}>
              {nameOf(note.pitch)}
            </div>
          ))}
          <div
            ref={marker}
            class="tunes-cursor"
            style={placed({ at: cursor.beat, length: 1, pitch: cursor.pitch })}
            aria-live="polite"
          >
            {say(state, fullName(cursor.pitch), cursor.beat + 1)}
          </div>
          <Playhead tune={tune} rowOf={rowOf} />
        </div>
      </div>
      <p class="hint tunes-for-pointer">{say("pointer")}</p>
      <p class="hint tunes-for-keys" id="tunes-keys">
        {say("keys")}
      </p>
    </div>
  );
}

/** A row stays when its last note goes, or the grid would jump under the pointer. */
function usePitches({ notes }: Tune, sharps: boolean): number[] {
  const used = useRef(new Set<number>()).current;
  for (const { pitch } of notes) used.add(pitch);
  const { lowest, highest } = limits();
  const all = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
  const shown = all.filter((pitch) => sharps || !isSharp(pitch));
  return [...new Set([...shown, ...used])].sort((a, b) => b - a);
}

/** A column of light, with a ring on the note that sounds. The view follows it. */
function Playhead({ tune, rowOf }: { tune: Tune; rowOf(pitch: number): number }) {
  const ring = useRef<HTMLDivElement>(null);
  const beat = playhead.value;
  useEffect(() => {
    if (ring.current) bringIntoView(ring.current.closest(".tunes-frame")!, ring.current);
  }, [beat]);
  if (beat === undefined) return null;
  const note = tune.notes.find((each) => each.at <= beat && beat < endOf(each));
  return (
    <div class="tunes-playhead" style={{ "--at": beat }}>
      {note && <div ref={ring} style={{ "--row": rowOf(note.pitch) }} />}
    </div>
  );
}
