import { useState } from "preact/hooks";
import { textAsset } from "../assets";
import { nickname } from "../children/children";
import { showChildren } from "../children/Dialogs";
import { chooseLanguage, language, words } from "../language";
import { pickUpHandhelds } from "../play/keyboard";
import { soundOn, switchSound } from "../play/speaker";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { openTab, place, type Tab, TABS } from "./place";

const say = words({
  play: ["Gioca", "Play"],
  draw: ["Disegni", "Pictures"],
  tunes: ["Musiche", "Tunes"],
  texts: ["Scritte", "Words"],
  fleets: ["Flotte", "Fleets"],
  missions: ["Missioni", "Missions"],
  code: ["Codice", "Code"],
  home: ["Porta a casa", "Take it home"],
  sound: ["Suoni delle console", "The handhelds' sound"],
  who: ["Chi gioca?", "Who is playing?"],
  other: ["English", "Italiano"],
  otherShort: ["EN", "IT"],
  help: ["Aiuto", "Help"],
  keys: [
    "Ogni pulsante mostra il suo tasto. Puoi anche toccarlo, o usare un controller. Tieni premuto B per la pausa. Per i pulsanti della pagina usa Tab e Spazio.",
    "Each button shows its key. You can also touch it, or use a game controller. Hold B to pause. For the page's own buttons, use Tab and Space.",
  ],
  pair: [
    "Per giocare in due premete il pulsante A su tutte e due le console, finché non comincia la battaglia.",
    "For two players, keep pressing the A button on both handhelds until the battle begins.",
  ],
  make: [
    "Cambia disegni, musiche e scritte: le console ripartono da sole con le tue modifiche. Toccale per giocarci.",
    "Change pictures, tunes and words: the handhelds start again by themselves, with your changes. Touch them to play.",
  ],
  kept: [
    "Ognuno ha il suo lavoro: tocca il soprannome in alto. Resta in questo browser, e non va su internet. Per tenerlo davvero usa «Porta a casa».",
    "Everybody has their own work: touch the nickname at the top. It stays in this browser, and never goes to the internet. To keep it for good, use “Take it home”.",
  ],
  licences: ["Licenze", "Licences"],
});

function open(tab: Tab): void {
  openTab(tab);
  document.querySelector("main")!.scrollTop = 0; // On a phone, the last editor was scrolled.
  if (tab === "play") pickUpHandhelds();
}

/** After a click, Space must be Ⓐ again, and not another click. */
function backToPlay({ detail }: MouseEvent): void {
  if (detail && place.value.tab === "play") pickUpHandhelds();
}

export function Header() {
  const other = language.value === "it" ? "en" : "it";
  return (
    <header>
      <h1>Battaglia Navale</h1>
      <nav>
        {TABS.map((tab) => (
          <button data-tab={tab} aria-current={tab === place.value.tab} onClick={() => open(tab)}>
            <Icon name={tab} />
            <span>{say(tab)}</span>
          </button>
        ))}
      </nav>
      <div class="header-switches" onClick={backToPlay}>
        <button
          title={say("sound")}
          role="switch"
          aria-checked={soundOn.value}
          onClick={() => switchSound(!soundOn.value)}
        >
          <Icon name={soundOn.value ? "sound" : "silence"} />
        </button>
        <button class="header-child" title={say("who")} onClick={showChildren}>
          <Icon name="child" />
          <span>{nickname.value}</span>
        </button>
        <Help />
        <button lang={other} aria-label={say("other")} onClick={() => chooseLanguage(other)}>
          {say("otherShort")}
        </button>
      </div>
    </header>
  );
}

function Help() {
  const [asked, setAsked] = useState(false);
  return (
    <>
      <button aria-label={say("help")} onClick={() => setAsked(true)}>
        ?
      </button>
      {asked && (
        <Dialog title="Battaglia Navale" onClose={() => setAsked(false)} tells>
          {(["keys", "pair", "make", "kept"] as const).map((name) => (
            <p>{say(name)}</p>
          ))}
          <details>
            <summary>{say("licences")}</summary>
            <pre lang="en">{textAsset("licences.txt")}</pre>
          </details>
        </Dialog>
      )}
    </>
  );
}
