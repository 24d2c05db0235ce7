// Pictures for a child's own game.
import { useState } from "preact/hooks";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { goTo } from "../shell/place";
import { entryItem } from "../work/entries";
import { edit } from "../work/items";
import { blank } from "./brushes";
import { EntrySlips, NameForm } from "../forms/EntryParts";
import { type Picture, sheetOf } from "./pictures";

const say = words({
  heading: ["Un disegno nuovo per «{}»", "A new picture for “{}”"],
  width: ["Largo", "Width"],
  height: ["Alto", "Height"],
  frames: [
    "Per un'animazione, dai lo stesso nome con un numero: gatto1, gatto2, gatto3.",
    "For an animation, give the same name with a number: cat1, cat2, cat3.",
  ],
  menu: ["Disegna la figura del menu", "Draw its picture for the menu"],
  onMenu: ["Lo vedi nel menu dei giochi.", "You will see it on the menu of games."],
  code: [
    "Per vederlo nel tuo gioco, scrivi in main.py:",
    "To see it in your game, write in main.py:",
  ],
  atTop: ["In cima:", "At the top:"],
  inDraw: ["In fondo a draw:", "At the end of draw:"],
});

const MOST_PIXELS = 64; // Each way: a game's own half of the screen.
const MENU = { file: "/menu_pictures.txt", name: "game", width: 24, height: 14 };

function add(path: string, name: string, width: number, height: number): void {
  const title = `${name}_${width}x${height}`;
  const item = entryItem(path, title);
  if (!item.read()) edit(item, [title + ":", ...blank({ width, height })].join("\n"));
  goTo({ tab: "draw", path, name: title });
}

export function NewPicture({ folder, game }: { folder: string; game: string }) {
  const [size, setSize] = useState({ width: "16", height: "16" });
  const [path, menuPath] = [folder + "/sprites.txt", folder + MENU.file];
  const { pictures, slip } = sheetOf(path);
  const trouble = slip ?? sheetOf(menuPath).slip;
  if (trouble) return <EntrySlips path={trouble.path} known={trouble} />;
  return (
    <div class="stack entry-form">
      <h2>{say("heading", game)}</h2>
      <NameForm
        taken={pictures.map(({ name }) => name)}
        onName={(name) => add(path, name, Number(size.width), Number(size.height))}
      >
        <div class="row">
          {(["width", "height"] as const).map((side) => (
            <label class="row">
              {say(side)}
              <input
                type="number"
                required
                min={1}
                max={MOST_PIXELS}
                value={size[side]}
                onInput={({ currentTarget }) => setSize({ ...size, [side]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <p class="hint">{say("frames")}</p>
      </NameForm>
      <button class="row" onClick={() => add(menuPath, MENU.name, MENU.width, MENU.height)}>
        <Pixels rows={sheetOf("game" + MENU.file).pictures.at(-1)?.rows ?? blank(MENU)} />
        {say("menu")}
      </button>
    </div>
  );
}

export function CodeToShow({ picture: { path, name } }: { picture: Picture }) {
  if (path.endsWith(MENU.file)) return <p class="hint">{say("onMenu")}</p>;
  if (!path.endsWith("/sprites.txt")) return null;
  const folder = path.slice(0, path.lastIndexOf("/"));
  const code = [
    `# ${say("atTop")}`,
    "from game.sprites import load_sprites",
    "pictures = {}",
    `# ${say("inDraw")}`,
    `    if "${name}" not in pictures:`,
    `        pictures.update(load_sprites(app.screen, "${folder}", "${name.split("_")[0]}"))`,
    `    app.screen.stamp(pictures["${name}"], 0, 0)`,
  ];
  return (
    <details>
      <summary>{say("code")}</summary>
      <pre class="entry-code">{code.join("\n")}</pre>
    </details>
  );
}
