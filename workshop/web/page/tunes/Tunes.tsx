import "./tunes.css";
import { useEffect, useMemo } from "preact/hooks";
import { Changed, Choices, EntrySlips, Heading, isChanged, NameForm } from "../forms/EntryParts";
import { words } from "../language";
import { goTo, place } from "../shell/place";
import { type Entry, entryAt, entryItem, entryOf, outlineOf } from "../work/entries";
import { edit } from "../work/items";
import { stock } from "../work/work";
import { Composer } from "./Composer";
import { colourOf } from "./NoteGrid";
import { isTheGames, occasionOf } from "./occasions";
import { play, stop } from "./player";
import { limits, PATH, readRows, rowsOf } from "./tune";
import { TuneText } from "./TuneText";

const say = words({
  tunes: ["Le musiche", "The tunes"],
  add: ["Nuova musica", "New tune"],
  heading: ["Una musica nuova per il tuo gioco", "A new tune for your game"],
  code: [
    "Per sentirla nel tuo gioco, scrivi dentro choose:",
    "To hear it in your game, write in choose:",
  ],
  gone: ["Questa musica non c'è.", "This tune is not here."],
});

const FIRST = "miss";
const NEW = ":new"; // No entry can have this name.
const NEW_BEATS = 8;

const open = (name: string) => goTo({ tab: "tunes", path: PATH, name });

export function Tunes() {
  useEffect(() => stop, []);
  const { entries, slip } = outlineOf(PATH);
  if (slip) return <EntrySlips path={PATH} known={slip} />;
  const name = place.value.name ?? entryAt(PATH, place.value.line)?.name ?? FIRST;
  // A deleted tune stays in the list, so that it can be brought back.
  const both = [...outlineOf(PATH, stock.get(PATH)).entries, ...entries];
  const names = [...new Set(both.map((each) => each.name))];
  return (
    <div class="editor entry-editor">
      <Choices label={say("tunes")}>
        {names.map((each) => (
          <Choice key={each} name={each} chosen={each === name} />
        ))}
        <button class="primary" tabIndex={names.includes(name) ? -1 : 0} onClick={() => open(NEW)}>
          + {say("add")}
        </button>
      </Choices>
      {name === NEW ? (
        <div class="stack">
          <h2>{say("heading")}</h2>
          <NameForm taken={names} onName={add} />
        </div>
      ) : (
        <OpenTune key={name} name={name} />
      )}
    </div>
  );
}

function add(name: string): void {
  const [row] = rowsOf({ beatMs: limits().slowMs, beats: NEW_BEATS, notes: [] });
  edit(entryItem(PATH, name), `${name}: ${row}`);
  open(name);
}

const useReading = (entry?: Entry) =>
  useMemo(
    () => (entry ? readRows(entry.rows, entry.rowLines[0]) : {}),
    [entry?.rows.join("\n"), entry?.rowLines.join()],
  );

function OpenTune({ name }: { name: string }) {
  const entry = entryOf(PATH, name);
  const { tune, slip } = useReading(entry);
  return (
    <div class="stack">
      <Heading text={occasionOf(name)} code={name} item={entryItem(PATH, name)} />
      <EntrySlips path={PATH} name={name} known={slip} />
      {entry && tune && <Composer entry={entry} tune={tune} />}
      {entry ? <TuneText entry={entry} /> : <p>{say("gone")}</p>}
      {entry && !isTheGames(name) && (
        <p class="hint">
          {say("code")} <code class="entry-code">app.tunes.play({JSON.stringify(name)})</code>
        </p>
      )}
    </div>
  );
}

/** Choosing a tune plays it. Its notes in miniature tell it from the others. */
function Choice({ name, chosen }: { name: string; chosen: boolean }) {
  const entry = entryOf(PATH, name);
  const { tune } = useReading(entry);
  const pitches = tune?.notes.map(({ pitch }) => pitch) ?? [];
  const [top, bottom] = [Math.max(...pitches) + 2, Math.min(...pitches) - 6];
  function onClick() {
    open(name);
    if (entry && tune) play(entry.rows, tune);
  }
  return (
    <button
      class="tunes-choice"
      data-name={name}
      aria-current={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={onClick}
    >
      <svg aria-hidden="true">
        {tune?.notes.map(({ at, length, pitch }) => (
          <rect
            x={`${(100 * at) / tune.beats}%`}
            y={`${(100 * (top - pitch)) / (top - bottom)}%`}
            width={`${(100 * length) / tune.beats}%`}
            height={4}
            fill={colourOf(pitch)}
          />
        ))}
      </svg>
      {occasionOf(name)}
      {isChanged(PATH, name) && <Changed />}
    </button>
  );
}
