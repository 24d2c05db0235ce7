import { Code } from "../code/Code";
import { Draw } from "../draw/Draw";
import { Fleets } from "../fleets/Fleets";
import { Home } from "../home/Home";
import { words } from "../language";
import { Missions } from "../missions/Missions";
import { Desk } from "../play/Desk";
import { readersReady, startReaders } from "../python/readers";
import { Texts } from "../texts/Texts";
import { Tunes } from "../tunes/Tunes";
import { openTab, place, type Tab } from "./place";

const say = words({
  play: ["Gioca", "Play"],
  draw: ["Disegni", "Pictures"],
  tunes: ["Musiche", "Tunes"],
  texts: ["Parole", "Words"],
  fleets: ["Flotte", "Fleets"],
  missions: ["Missioni", "Missions"],
  code: ["Codice", "Code"],
  home: ["Porta a casa", "Take it home"],
});
const EDITORS = {
  play: null,
  draw: Draw,
  tunes: Tunes,
  texts: Texts,
  fleets: Fleets,
  missions: Missions,
  code: Code,
  home: Home,
};

export function Page() {
  const { tab } = place.value;
  const Editor = EDITORS[tab];
  if (Editor) void startReaders();
  return (
    <>
      <header>
        <nav class="row">
          {(Object.keys(EDITORS) as Tab[]).map((each) => (
            <button data-tab={each} aria-current={each === tab} onClick={() => openTab(each)}>
              {say(each)}
            </button>
          ))}
        </nav>
      </header>
      <main class={Editor ? "making" : "playing"}>
        {Editor && <section class="bench">{readersReady.value && <Editor />}</section>}
        <Desk />
      </main>
    </>
  );
}
