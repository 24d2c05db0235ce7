// What the child has changed or made, as things rather than files. Each leads to its editor.
import { ownGameOf, titleOf } from "../code/files";
import { filesOf, nameOf } from "../code/games";
import { type Album, albumsOf, captionOf, findFiles } from "../draw/albums";
import { sheetOf } from "../draw/pictures";
import { PATH as FLEETS } from "../fleets/file";
import { shownName } from "../fleets/Fleets";
import { tableOf } from "../fleets/rows";
import { words } from "../language";
import { Icon, Pixels } from "../shell/Icon";
import { goTo, type Place, type Tab } from "../shell/place";
import { occasionOf } from "../tunes/occasions";
import { PATH as TUNES } from "../tunes/tune";
import { type Entry, outlineOf } from "../work/entries";
import { changes, read, stock } from "../work/work";

const say = words({
  title: ["Le mie modifiche", "My changes"],
  none: ["Ancora niente. Da dove vuoi cominciare?", "Nothing yet. Where would you like to start?"],
  startDrawing: ["Fai un disegno", "Paint a picture"],
  startComposing: ["Inventa una musica", "Make up a tune"],
  more: ["E altre {}.", "And {} more."],
  draw: ["Disegno", "Picture"],
  tunes: ["Musica", "Tune"],
  texts: ["Scritta", "Words"],
  fleets: ["Flotta", "Fleet"],
  missions: ["Missione", "Mission"],
  code: ["Codice", "Code"],
  game: ["Il tuo gioco", "Your own game"],
  mission: ["Missione {}", "Mission {}"],
});

interface Thing {
  place: Place;
  name: string;
  kind: Parameters<typeof say>[0];
  rows?: string[];
}

const MOST_SHOWN = 300;

function changedEntries(path: string): Entry[] {
  const content = ({ name, rows }: Entry) => [name, ...rows].join("\n");
  const before = new Set(outlineOf(path, stock.get(path)).entries.map(content));
  return outlineOf(path).entries.filter((entry) => !before.has(content(entry)));
}

function entriesIn(path: string, tab: Tab & Thing["kind"], nameOf: (entry: Entry) => string) {
  return changedEntries(path).map((entry): Thing => ({
    place: { tab, path, name: entry.name },
    name: nameOf(entry),
    kind: tab,
  }));
}

function picturesIn(path: string, album: Album): Thing[] {
  return changedEntries(path).map(({ name, line }) => {
    const picture = sheetOf(path).pictures.find(({ title }) => title === name);
    if (!picture?.rows) return { place: { tab: "code", path, line }, name, kind: "draw" };
    const place = { tab: "draw", path, name } as const;
    return { place, name: captionOf(picture, album), kind: "draw", rows: picture.rows };
  });
}

function fleetsIn(path: string): Thing[] {
  const before = tableOf(stock.get(path)!).rows.map(({ text }) => text);
  return tableOf(read(path)!).rows.flatMap(({ text, fleet }) => {
    if (!fleet || before.includes(text)) return [];
    return {
      place: { tab: "fleets", path, name: fleet.name },
      name: shownName(fleet.name),
      kind: "fleets",
    };
  });
}

function partsOf(path: string, albums: Album[]): Thing[] {
  if (!stock.has(path)) return [];
  if (path === FLEETS) return fleetsIn(path);
  if (path === TUNES) return entriesIn(path, "tunes", ({ name }) => occasionOf(name));
  if (path.endsWith("/missions.txt"))
    return entriesIn(path, "missions", ({ name, rows }) => rows[1] ?? say("mission", name));
  if (/texts_(it|en)\.txt$/.test(path))
    return entriesIn(path, "texts", ({ name, rows }) => rows.join(" ") || name);
  const album = albums.find(({ paths }) => paths.includes(path));
  return album ? picturesIn(path, album) : [];
}

/** A file that is broken, or has only lost an entry or gained a comment, is listed whole. */
function thingsIn(path: string, albums: Album[]): Thing[] {
  const game = ownGameOf(path);
  if (game) {
    const files = filesOf(game);
    const main = files.find((file) => file.endsWith("/main.py")) ?? files[0];
    return path === main
      ? [{ place: { tab: "code", path }, name: nameOf(game), kind: "game" }]
      : [];
  }
  let parts: Thing[] = [];
  try {
    parts = partsOf(path, albums);
  } catch (error) {
    reportError(error); // No file may keep a child from saving, or from starting afresh.
  }
  return parts.length
    ? parts
    : [{ place: { tab: "code", path }, name: titleOf(path), kind: "code" }];
}

export function MyChanges() {
  const albums = albumsOf(findFiles());
  const things = [...changes.value.keys()].sort().flatMap((path) => thingsIn(path, albums));
  return (
    <section class="stack" aria-label={say("title")}>
      <h2>{say("title")}</h2>
      {things.length ? (
        <div class="home-things">
          {things.slice(0, MOST_SHOWN).map(({ place, name, kind, rows }) => (
            <button onClick={() => goTo(place)}>
              <span class="home-thumb">
                {rows ? <Pixels rows={rows} dot={8} /> : <Icon name={place.tab} />}
              </span>
              <b>{name}</b>
              <small>{say(kind)}</small>
            </button>
          ))}
        </div>
      ) : (
        <div class="row">
          <p>{say("none")}</p>
          <button onClick={() => goTo({ tab: "draw" })}>{say("startDrawing")}</button>
          <button onClick={() => goTo({ tab: "tunes" })}>{say("startComposing")}</button>
        </div>
      )}
      {things.length > MOST_SHOWN && <p>{say("more", things.length - MOST_SHOWN)}</p>}
    </section>
  );
}
