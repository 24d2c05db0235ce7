// What the page tells and asks about whose work is open. Only HeldElsewhere stops the game.
import "./children.css";
import { signal } from "@preact/signals";
import { words } from "../language";
import { Dialog } from "../shell/Dialog";
import { place } from "../shell/place";
import { changes } from "../work/work";
import { cannotStore } from "./browserStorage";
import { ChildButton, lastWorked, NewChildButton } from "./Buttons";
import { hasUnsavedWork, isListed, nickname, otherChildren } from "./children";
import { askToSave, showChildren } from "./Dialogs";
import { saveToFile } from "./file";
import { takeOver } from "./holding";
import { openChild } from "./keys";
import { confirmChild, inDoubt } from "./presence";
import { arrival } from "./tab";

const say = words({
  isItYou: ["Questo è il lavoro di {}. Sei tu?", "This is {}'s work. Is that you?"],
  whoAreYou: ["Ciao! Chi sei?", "Hello! Who are you?"],
  yes: ["Sì, sono io", "Yes, it's me"],
  fresh: ["È la mia prima volta", "It's my first time"],
  more: ["Altri…", "Others…"],
  welcome: [
    "Ciao! Questo posto è tutto tuo. Per ora ti chiamo {}.",
    "Hello! This place is all yours. For now I will call you {}.",
  ],
  choose: ["Scelgo io il soprannome", "Choose my nickname"],
  fine: ["Va bene", "All right"],
  cannotStore: [
    "Questo browser non riesce a ricordare il tuo lavoro e le partite: se chiudi la pagina li perdi.",
    "This browser cannot store your work or your matches: closing the page will lose them.",
  ],
  save: ["Salva in un file", "Save to a file"],
  makeRoom: ["Fai spazio", "Make room"],
  forgets: [
    "Se non torni per una settimana, questo browser dimentica il tuo lavoro. Salvalo prima di andare via!",
    "If you stay away for a week, this browser forgets your work. Save it before you leave!",
  ],
  later: ["Più tardi", "Later"],
  elsewhere: ["Il lavoro di {} è aperto in un'altra scheda", "{}'s work is open in another tab"],
  oneTab: [
    "Può stare in una sola scheda del browser alla volta. Se continui qui, ritrovi tutto e l'altra si ferma.",
    "It can be in only one tab at a time. If you go on here, you will find it all, and the other tab will stop.",
  ],
  onlyHere: [
    "Le ultime modifiche sono solo in questa scheda, perché il browser non è riuscito a ricordarle. Prima salvale in un file.",
    "The latest changes are only in this tab, because the browser could not store them. Save them to a file first.",
  ],
  takeOver: ["Continua qui", "Go on here"],
  notYou: ["Non sei {}?", "Not {}?"],
});

const MOST_OFFERED = 3;
const REMIND_MS = 10 * 60_000;
/** Safari erases a site's storage after a week without a visit. On an iPad, every browser may. */
const FORGETS = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

const welcoming = signal(arrival.isNewChild);
const putOff = signal(false);
const hasPlayedAWhile = signal(false);
setTimeout(() => (hasPlayedAWhile.value = true), REMIND_MS);

export function WhoseWork() {
  if (inDoubt.value) return <Question />;
  if (!welcoming.value) return null;
  function choose(): void {
    welcoming.value = false;
    showChildren();
  }
  return (
    <div class="notice children-notice" role="alert">
      <p>{say("welcome", nickname.value)}</p>
      <div class="row">
        <button class="primary" onClick={choose}>
          {say("choose")}
        </button>
        <button onClick={() => (welcoming.value = false)}>{say("fine")}</button>
      </div>
    </div>
  );
}

function Question() {
  const others = otherChildren.value;
  const isSomebodys = isListed();
  return (
    <div class="notice children-notice" role="alert">
      <p>
        <b>{isSomebodys ? say("isItYou", nickname.value) : say("whoAreYou")}</b>{" "}
        <small>{lastWorked(openChild)}</small>
      </p>
      <div class="row">
        <button class="primary" onClick={confirmChild}>
          {say(isSomebodys ? "yes" : "fresh")}
        </button>
        {isSomebodys && <NewChildButton />}
        {others.slice(0, MOST_OFFERED).map((child) => (
          <ChildButton key={child} child={child} />
        ))}
        {others.length > MOST_OFFERED && <button onClick={showChildren}>{say("more")}</button>}
      </div>
    </div>
  );
}

function remindLater(): void {
  putOff.value = true;
  setTimeout(() => (putOff.value = false), REMIND_MS);
}

/** It belongs below the editor, where it moves nothing from under a finger when it comes. */
export function SaveReminder() {
  const isDue = () => hasUnsavedWork.value && (changes.value.size > 0 || hasPlayedAWhile.value);
  const isFull = cannotStore.value;
  if (!isFull && (!FORGETS || putOff.value || inDoubt.value || !isDue())) return null;
  return (
    <div class="notice" role="alert">
      <p>{say(isFull ? "cannotStore" : "forgets")}</p>
      <div class="row">
        <button onClick={askToSave}>{say("save")}</button>
        {!isFull && <button onClick={remindLater}>{say("later")}</button>}
        {isFull && otherChildren.value.length > 0 && (
          <button onClick={showChildren}>{say("makeRoom")}</button>
        )}
      </div>
    </div>
  );
}

export function HeldElsewhere() {
  return (
    <Dialog title={say("elsewhere", nickname.value)}>
      <p>{say(cannotStore.value ? "onlyHere" : "oneTab")}</p>
      <div class="row">
        {cannotStore.value && <button onClick={() => saveToFile(openChild)}>{say("save")}</button>}
        <button class="primary" onClick={() => takeOver({ place: place.value })}>
          {say("takeOver")}
        </button>
      </div>
      <p>{say("notYou", nickname.value)}</p>
      <div class="row">
        <NewChildButton />
        {otherChildren.value.map((child) => (
          <ChildButton key={child} child={child} />
        ))}
      </div>
    </Dialog>
  );
}
