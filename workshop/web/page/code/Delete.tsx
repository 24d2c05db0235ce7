import { words } from "../language";
import { askToDelete } from "../shell/AskFirst";
import { goTo } from "../shell/place";
import { changes, stock } from "../work/work";
import { forChildren, ownGameOf, titleOf } from "./files";
import { filesOf, nameOf, remove } from "./games";

const say = words({
  deleteGame: ["Elimina il gioco", "Delete the game"],
  deleteFile: ["Elimina il file", "Delete the file"],
});

/** Without either of its two first files there is no game, so those take the rest with them. */
export function Delete({ path }: { path: string }) {
  if (stock.has(path) || !changes.value.has(path)) return null;
  const game = ownGameOf(path);
  const whole = game && /^game\/[^/]+\/(main\.py|game\.txt)$/.test(path);
  function agreed(): void {
    goTo({ tab: "code", path: game && !whole ? `game/${game}/main.py` : forChildren[0], line: 1 });
    remove(whole ? filesOf(game) : [path]);
  }
  return (
    <button
      class="code-delete"
      onClick={() => askToDelete(whole ? nameOf(game) : titleOf(path), agreed)}
    >
      {say(whole ? "deleteGame" : "deleteFile")}
    </button>
  );
}
