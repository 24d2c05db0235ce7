import { useState } from "preact/hooks";
import { words } from "../language";
import { goTo } from "../shell/place";
import { changes, stock } from "../work/work";
import { forChildren, ownGameOf, titleOf } from "./files";
import { filesOf, nameOf, remove } from "./games";
import { Question } from "./Question";

const say = words({
  deleteGame: ["Elimina il gioco", "Delete the game"],
  deleteFile: ["Elimina il file", "Delete the file"],
  sure: ["Elimino «{}»?", "Delete “{}”?"],
  forGood: ["Dopo non si può più riavere.", "It cannot be brought back."],
  yes: ["Sì, elimina", "Yes, delete it"],
});

/** Without either of its two first files there is no game, so those take the rest with them. */
export function Delete({ path }: { path: string }) {
  const [asking, setAsking] = useState(false);
  if (stock.has(path) || !changes.value.has(path)) return null;
  const game = ownGameOf(path);
  const whole = game && /^game\/[^/]+\/(main\.py|game\.txt)$/.test(path);
  function agreed(): void {
    setAsking(false);
    goTo({ tab: "code", path: game && !whole ? `game/${game}/main.py` : forChildren[0], line: 1 });
    remove(whole ? filesOf(game) : [path]);
  }
  return (
    <>
      <button class="code-delete" onClick={() => setAsking(true)}>
        {say(whole ? "deleteGame" : "deleteFile")}
      </button>
      {asking && (
        <Question
          title={say("sure", whole ? nameOf(game) : titleOf(path))}
          yes={say("yes")}
          onYes={agreed}
          onClose={() => setAsking(false)}
        >
          <p>{say("forGood")}</p>
        </Question>
      )}
    </>
  );
}
