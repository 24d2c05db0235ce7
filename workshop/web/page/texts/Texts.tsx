import "./texts.css";
import { useState } from "preact/hooks";
import { ItemList } from "../forms/Choice";
import { Field, Signed } from "../forms/Field";
import { Broken, type Drawn, Preview, Told, useOpenFile, Verdict } from "../forms/Preview";
import { Sheet } from "../forms/Sheet";
import { language, type Language, words } from "../language";
import { choices, listed, missionsWith, PATH as MISSIONS, rowItem } from "../missions/file";
import { ask } from "../python/readers";
import { goTo, place } from "../shell/place";
import { entryAt, entryItem, outlineOf, withRows } from "../work/entries";
import { edit } from "../work/items";
import { read } from "../work/work";
import { brokenFiles, FIRST, inLanguage, shelves, type Text, textsOf } from "./shelves";

const say = words({
  search: ["Cerca una parola", "Find a word"],
  list: ["Le scritte del gioco", "The game's words"],
  none: [
    "Il gioco non lo dice mai. Prova un'altra parola.",
    "The game never says that. Try another word.",
  ],
  choose: ["Scegli una scritta dall'elenco.", "Choose some words from the list."],
  empty: ["(niente)", "(nothing)"],
  field: ["Che cosa deve dire?", "What should it say?"],
  was: ["Prima diceva: «{}»", "It used to say: “{}”"],
  screen: ["Sullo schermo", "On the screen"],
  fits: ["Ci sta!", "It fits!"],
  blank: ["Qui il gioco non scriverà niente.", "The game will write nothing here."],
  gap: [
    "Al posto di {} il gioco mette un numero o un nome. Qui vedi un 1.",
    "The game puts a number or a name in place of {}. Here you see a 1.",
  ],
  it: ["Questa è la scritta in italiano.", "These are the words in Italian."],
  en: ["Questa è la scritta in inglese.", "These are the words in English."],
  unused: [
    "La missione {} ha parole sue, e non usa questa scritta.",
    "Mission {} has words of its own, and does not use these.",
  ],
  toMissions: ["Vai in Missioni per cambiarle", "Change them in Missions"],
  remark: [
    "Il gioco salta le righe che cominciano con un punto e virgola (;). Mettici prima qualcos'altro.",
    "The game skips a line that starts with ; Put something else first.",
  ],
  misread: [
    "Il gioco lo leggerebbe in un altro modo. Togli il trattino basso (_) o i due punti (:).",
    "The game would read it as something else. Take out the underscore (_) or the colon (:).",
  ],
});

const OWN_MISSION = "say_voyage_own"; // For any that has no words yet.
const languageOf = (path: string): Language => (path.endsWith("_it.txt") ? "it" : "en");
const GAP = "{}";
const SIGNS = [..."ⒶⒷ←→↑↓✓×"];
const MOST_LETTERS = 400; // More than a whole screen holds.
const keyOf = ({ path, name }: Text) => `${path}:${name}`;

export function Texts() {
  const [search, setSearch] = useState("");
  const { path: asked = FIRST.path, line } = place.value;
  const path = line ? asked : inLanguage(asked); // A mistake may be in the other language.
  const texts = textsOf(path);
  const first = place.value.path ? (entryAt(path, line) ?? texts[0]) : FIRST;
  const name = place.value.name ?? first?.name;
  const open = texts.find((text) => text.name === name);
  const broken = brokenFiles();
  const slip = broken.find((each) => each.path === path);
  const groups = shelves(search);
  useOpenFile(path, name);

  function choose(key: string) {
    const { path, name } = groups.flatMap(([, each]) => each).find((text) => keyOf(text) === key)!;
    goTo({ tab: "texts", path, name });
  }

  return (
    <div class="editor texts">
      <div class="form-shelf">
        <input
          type="search"
          aria-label={say("search")}
          placeholder={say("search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.stopPropagation()} // Here Ctrl+Z is not for the open text.
        />
        {!groups.length && <p role="status">{say("none")}</p>}
        <ItemList
          label={say("list")}
          groups={groups.map(([heading, each]) => [heading, each.map(optionOf)])}
          chosen={open && keyOf(open)}
          onChoose={choose}
        />
        {!slip && broken.length > 0 && <Told slip={broken[0]} apart />}
      </div>
      {open && <OpenText key={keyOf(open)} text={open} />}
      {!open && (slip ? <Broken slip={slip} /> : <h2>{say("choose")}</h2>)}
    </div>
  );
}

function optionOf(text: Text) {
  const changed = text.original !== undefined && text.original !== text.rows.join("\n");
  const start = text.rows.join(" ").slice(0, 60) || say("empty");
  return {
    value: keyOf(text),
    shown: (
      <span class={changed ? "texts-changed" : ""}>
        <Signed text={start} />
      </span>
    ),
  };
}

function OpenText({ text }: { text: Text }) {
  const { path, name, rows, original } = text;
  const item = entryItem(path, name);
  const value = rows.join("\n");
  const hasGap = (value + original).includes(GAP);
  const alone = `${name}: ${value.slice(0, MOST_LETTERS).replaceAll("\n", "\n  ")}`;
  const [tongue, mission] = [languageOf(path), missionOf(text)];
  const row = mission && name !== OWN_MISSION && rowItem(mission).read(); // It has the face.
  // A mission's words are cut into speech bubbles, so they have no width to keep to.
  const drawn = mission
    ? ask<Drawn>("missions.speaking", [tongue, "greeting", 0], { [MISSIONS]: row || `${mission}:` })
    : ask<Drawn>("texts.look", [language.value, path], { [path]: alone });
  const isUnused =
    mission &&
    name !== OWN_MISSION &&
    listed.value.missions.some((each) => each.number === mission && each.own);
  if (isUnused) return <InMissions number={mission} />;

  function store(typed: string[], stroke: unknown) {
    const draft = withRows(path, text, typed);
    const refusal = whyNot(text, draft, typed);
    if (!refusal) edit(item, draft, stroke);
    return refusal;
  }

  const screens = (
    <>
      <Preview drawn={drawn} label={say("screen")} />
      <Verdict
        path={path}
        lines={[text.line, ...text.rowLines]}
        warnings={drawn.warnings}
        praise={drawn.pages ? say(value ? "fits" : "blank") : ""}
      />
    </>
  );
  return (
    <Sheet item={item} screens={screens}>
      {tongue !== language.value && <p class="hint">{say(tongue)}</p>}
      <Field
        item={item}
        label={say("field")}
        value={value}
        lines={Math.min(Math.max(rows.length + 1, 3), 8)}
        mostLetters={MOST_LETTERS}
        signs={hasGap ? [...SIGNS, GAP] : SIGNS}
        store={store}
      />
      {hasGap && <p>{say("gap", GAP)}</p>}
      {original !== undefined && original !== value && (
        <p class="hint">
          <Signed text={say("was", original)} />
        </p>
      )}
    </Sheet>
  );
}

/** The number of a mission that says this text. */
function missionOf({ path, name }: Text): number | undefined {
  if (!path.startsWith("game/naval/voyage/texts_")) return;
  if (name === OWN_MISSION) return choices.value.most;
  return Number(name.match(/^say_voyage_(\d+)$/)?.[1]) || undefined;
}

function InMissions({ number }: { number: number }) {
  return (
    <div class="stack">
      <p class="notice" role="status">
        {say("unused", number)}
        <button onClick={() => goTo({ tab: "missions", path: MISSIONS, name: String(number) })}>
          {say("toMissions")} →
        </button>
      </p>
    </div>
  );
}

/** A draft is stored only if the game reads back just what was typed. */
function whyNot(text: Text, draft: string, typed: string[]) {
  const { path, name, line, rowLines } = text;
  const lines = read(path)!.split("\n");
  const file = lines.toSpliced(line - 1, (rowLines.at(-1) ?? line) - line + 1, draft).join("\n");
  const meant = outlineOf(path).entries.map((each) => [
    each.name,
    each.name === name ? typed : each.rows,
  ]);
  const found = outlineOf(path, file).entries.map((each) => [each.name, each.rows]);
  if (JSON.stringify(found) !== JSON.stringify(meant))
    return say(typed.some((row) => row.startsWith(";")) ? "remark" : "misread");
  // A mission's name or goodbye that is too long would stop the whole voyage.
  const mission = missionOf(text);
  if (!mission) return;
  const drafts = { [path]: file, [MISSIONS]: `${mission}:` };
  return missionsWith(drafts, languageOf(path)).slip?.words[language.value];
}
