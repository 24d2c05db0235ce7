// Saving a child's work, erasing it, and the list of everybody's.
import "./children.css";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { words } from "../language";
import { Dialog } from "../shell/Dialog";
import { ChildButton, NewChildButton } from "./Buttons";
import { erase, MOST_LETTERS, nickname, nicknameOf, otherChildren, rename } from "./children";
import { noteAsSaved, saveToFile } from "./file";
import { isOpenInATab } from "./holding";
import { FILE, NICKNAME, openChild, valueOf } from "./keys";
import { confirmChild } from "./presence";
import { reloadFor } from "./tab";

const say = words({
  who: ["Chi gioca?", "Who is playing?"],
  nickname: ["Adesso è aperto il lavoro di", "The work that is open belongs to"],
  rename: ["Cambia il soprannome", "Change the nickname"],
  somebodyElse: ["Non sei tu? Ognuno ha il suo lavoro.", "Not you? Everybody has their own work."],
  eraseOne: ["Cancella", "Erase"],
  eraseWhose: ["Cancella il lavoro di {}", "Erase {}'s work"],
  save: ["Salva in un file", "Save to a file"],
  name: [
    "Come ti chiami? Basta un soprannome. Lo scrivo nel nome del file.",
    "What is your name? A nickname will do. It goes in the file's name.",
  ],
  holds: [
    "Nel file c'è tutto: modifiche, giochi, capitani, partite e stelle.",
    "The file has it all: changes, games, captains, matches and stars.",
  ],
  saveNow: ["Salva", "Save"],
  saved: ["Cerca {} tra i download.", "Look for {} in your downloads."],
  eraseAsk: ["Cancello il lavoro di {}?", "Erase {}'s work?"],
  eraseWhy: [
    "Tutte le sue modifiche e i suoi giochi spariscono da questa pagina, per sempre.",
    "All their changes and games will leave this page, for good.",
  ],
  records: [
    "Cancella anche soprannome, capitani, partite e stelle",
    "Also erase the nickname, captains, matches and stars",
  ],
  notYours: [
    "Se non è tuo, non serve cancellarlo: puoi avere un posto tutto per te.",
    "If it is not yours, there is no need to erase it: you can have a place of your own.",
  ],
  inUse: [
    "È aperto in un'altra scheda del browser. Prima chiudi quella.",
    "It is open in another tab. Close that one first.",
  ],
  saveMine: ["Prima salva il mio lavoro", "Save my work first"],
  saveTheirs: ["Prima salvalo in un file", "Save it to a file first"],
  eraseNow: ["Sì, cancella tutto", "Yes, erase it all"],
});

type Shown =
  { is: "list" | "save" } | { is: "saved"; file: string } | { is: "erase"; child: number };

const shown = signal<Shown | undefined>(undefined);
const close = () => void (shown.value = undefined);

export const showChildren = () => void (shown.value = { is: "list" });
export const askToSave = () => void (shown.value = { is: "save" });
export const askToErase = (child: number) => void (shown.value = { is: "erase", child });

export function ChildDialogs() {
  const dialog = shown.value;
  switch (dialog?.is) {
    case "list":
      return <List />;
    case "save":
      return <Save />;
    case "saved":
      return (
        <Dialog title={say("save")} onClose={close} tells>
          <p>{say("saved", dialog.file)}</p>
        </Dialog>
      );
    case "erase":
      return <Erase child={dialog.child} />;
    default:
      return null;
  }
}

/** Renames the open child when it is sent. Its button may stand outside it. */
function NicknameForm({ label, then }: { label: string; then(): void }) {
  const [typed, setTyped] = useState(valueOf(openChild, NICKNAME) ?? "");
  function onSubmit(event: Event): void {
    event.preventDefault();
    rename(openChild, typed);
    then();
  }
  return (
    <form id="children-nickname" onSubmit={onSubmit}>
      <label class="stack">
        {label}
        <input
          value={typed}
          placeholder={nickname.value}
          maxLength={MOST_LETTERS}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
    </form>
  );
}

function List() {
  function renamed(): void {
    confirmChild();
    close();
  }
  return (
    <Dialog title={say("who")} onClose={close} tells>
      <div class="children-me">
        <NicknameForm label={say("nickname")} then={renamed} />
        <button form="children-nickname">{say("rename")}</button>
      </div>
      <p>{say("somebodyElse")}</p>
      <div class="children-list">
        <NewChildButton />
        {otherChildren.value.map((child) => (
          <div key={child}>
            <ChildButton child={child} />
            <button
              class="danger"
              aria-label={say("eraseWhose", nicknameOf(child))}
              onClick={() => askToErase(child)}
            >
              {say("eraseOne")}
            </button>
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function Save() {
  function save(): void {
    shown.value = { is: "saved", file: saveToFile(openChild) };
    noteAsSaved(openChild);
  }
  const button = (
    <button class="primary" form="children-nickname">
      {say("saveNow")}
    </button>
  );
  return (
    <Dialog title={say("save")} onClose={close} buttons={button}>
      <NicknameForm label={say("name")} then={save} />
      <p class="hint">{say("holds")}</p>
    </Dialog>
  );
}

function Erase({ child }: { child: number }) {
  const isOpen = child === openChild;
  const [withRecords, setWithRecords] = useState(true);
  const [savedAs, setSavedAs] = useState("");
  const [inUse, setInUse] = useState(false);
  const isInAnotherTab = async () => !isOpen && (await isOpenInATab(child));
  useEffect(() => void isInAnotherTab().then(setInUse), []);

  async function agreed(): Promise<void> {
    if (await isInAnotherTab()) return setInUse(true);
    erase(child, withRecords ? "" : FILE);
    if (isOpen) reloadFor(child);
    else showChildren();
  }
  const buttons = (
    <>
      <button class="primary" onClick={() => setSavedAs(saveToFile(child))}>
        {say(isOpen ? "saveMine" : "saveTheirs")}
      </button>
      <button class="danger" onClick={agreed}>
        {say("eraseNow")}
      </button>
    </>
  );
  return (
    <Dialog title={say("eraseAsk", nicknameOf(child))} onClose={close} buttons={buttons}>
      <p>{say("eraseWhy")}</p>
      {isOpen && (
        <div class="children-offer">
          <p>{say("notYours")}</p>
          <NewChildButton />
        </div>
      )}
      <label class="row">
        <input
          type="checkbox"
          checked={withRecords}
          onChange={() => setWithRecords(!withRecords)}
        />
        {say("records")}
      </label>
      {inUse && (
        <p class="notice" role="alert">
          {say("inUse")}
        </p>
      )}
      <div class="news" role="status">
        {savedAs && say("saved", savedAs)}
      </div>
    </Dialog>
  );
}
