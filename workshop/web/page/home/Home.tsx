import "./home.css";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, zipOfWork } from "../children/file";
import { words } from "../language";
import { handhelds } from "../play/room";
import { Pixels } from "../shell/Icon";
import { forgetUndos } from "../work/items";
import { changes, convertOldGames, write } from "../work/work";
import { Dialog, Names, Waiting } from "../shell/Dialog";
import { forgetBoards } from "./install";
import { MyChanges } from "./MyChanges";
import { type Opened, workIn } from "./opening";
import { PICTURES } from "./pictures";
import { ToBoard } from "./ToBoard";

const say = words({
  save: ["Salva in un file", "Save to a file"],
  saveWhy: ["Da tenere, o da dare a un amico", "To keep, or to give to a friend"],
  board: ["Mettilo sulla mia console", "Put it on my board"],
  boardWhy: ["Quella vera, con il cavo USB", "The real one, by its USB cable"],
  open: ["Apri un file", "Open a file"],
  openWhy: ["Per continuare da dove eri", "To go on where you stopped"],
  nothing: ["Prima cambia qualcosa!", "Change something first!"],
  name: [
    "Come ti chiami? Lo scrivo nel nome del file.",
    "What is your name? It goes in the file's name.",
  ],
  saveNow: ["Salva", "Save"],
  saved: ["Cerca {} tra i download.", "Look for {} in your downloads."],
  opening: ["Apro il file…", "Opening the file…"],
  opened: ["Ho aperto {}.", "I opened {}."],
  refused: ["Non posso aprire questo file", "I cannot open this file"],
  replace: ["Apro questo al posto del tuo lavoro?", "Open this in place of your work?"],
  replaceWhy: [
    "Le modifiche che hai adesso spariscono da questa pagina.",
    "The changes that you have now will leave this page.",
  ],
  saveFirst: ["Prima salva il mio lavoro", "Save my work first"],
  openNow: ["Sì, apri", "Yes, open it"],
  leftOut: [
    "Ho lasciato fuori questi, perché non sono testi brevi:",
    "I left these out, because they are not short texts:",
  ],
  afresh: ["Ricomincia da capo", "Start afresh"],
  afreshAsk: ["Ricomincio da capo?", "Start afresh?"],
  afreshWhy: [
    "Tutte le modifiche spariscono da questa pagina, e il gioco torna com'era.",
    "Every change will leave this page, and the game will be as it was.",
  ],
  records: [
    "Cancella anche capitani, medaglie e partite",
    "Also erase captains, medals and matches",
  ],
  afreshNow: ["Sì, cancella tutto", "Yes, erase it all"],
});

type Asking =
  | { is: "save" | "board" | "afresh" | "opening" }
  | { is: "replace"; opened: Opened; name: string }
  | { is: "refused"; why: string };

const MOST_LETTERS = 20;

function replaceWork(work: Opened["work"]): void {
  forgetBoards();
  forgetUndos(); // They would bring the last child's work back.
  batch(() => {
    for (const path of changes.value.keys()) write(path, undefined);
    for (const [path, { text, base }] of work) write(path, text, base);
    convertOldGames();
  });
}

function startAfresh(forgetRecords: boolean): void {
  replaceWork(new Map());
  if (forgetRecords) for (const handheld of handhelds) handheld.forget();
  location.reload(); // For what is half typed, and the child's name.
}

export function Home() {
  const [asking, ask] = useState<Asking>();
  const [news, setNews] = useState<JSX.Element>();
  const [child, setChild] = useState("");
  const [savedAs, setSavedAs] = useState("");
  const [forgetRecords, setForgetRecords] = useState(true);
  const picker = useRef<HTMLInputElement>(null);
  const hasWork = changes.value.size > 0;

  function close(): void {
    ask(undefined);
    setSavedAs("");
  }

  function save(): string {
    const parts = child.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["mia"];
    const name = `battaglia-${parts.join("-")}.zip`;
    download(name, zipOfWork(changes.value));
    return name;
  }

  function saveAndClose(event: Event): void {
    event.preventDefault();
    setNews(<p>{say("saved", save())}</p>);
    close();
  }

  function take({ work, leftOut }: Opened, name: string): void {
    replaceWork(work);
    setNews(
      <>
        <p>{say("opened", name)}</p>
        <Names heading={say("leftOut")} names={leftOut} />
      </>,
    );
    close();
  }

  async function open(): Promise<void> {
    const [file] = picker.current!.files!;
    picker.current!.value = ""; // Or the same file could not be chosen again.
    if (!file) return;
    setNews(undefined);
    ask({ is: "opening" });
    try {
      const opened = await workIn(file);
      if (changes.value.size) ask({ is: "replace", opened, name: file.name });
      else take(opened, file.name);
    } catch (error) {
      ask({ is: "refused", why: (error as Error).message });
    }
  }

  const deed = (name: keyof typeof PICTURES, onClick: () => void) => (
    <button class={"home-" + name} onClick={onClick}>
      <Pixels rows={PICTURES[name]} dot={4} />
      <span>{say(name)}</span>
      <small>{say(`${name}Why`)}</small>
    </button>
  );
  const orSaveFirst = (label: "openNow" | "afreshNow", onClick: () => void) => (
    <>
      {hasWork && (
        <button class="primary" onClick={() => setSavedAs(save())}>
          {say("saveFirst")}
        </button>
      )}
      <button class="home-danger" onClick={onClick}>
        {say(label)}
      </button>
    </>
  );
  const savedFirst = (
    <div class="home-news" role="status">
      {savedAs && say("saved", savedAs)}
    </div>
  );

  return (
    <div class="home stack">
      <div class="home-deeds">
        {deed("save", () => (hasWork ? ask({ is: "save" }) : setNews(<p>{say("nothing")}</p>)))}
        {deed("board", () => ask({ is: "board" }))}
        {deed("open", () => picker.current!.click())}
      </div>
      <input ref={picker} type="file" accept=".zip" hidden onChange={open} />
      <div class="home-news" role="status">
        {news}
      </div>
      <MyChanges />
      <button class="home-afresh" onClick={() => ask({ is: "afresh" })}>
        {say("afresh")}
      </button>

      {asking?.is === "board" && <ToBoard onClose={close} />}
      {asking?.is === "save" && (
        <Dialog
          title={say("save")}
          onClose={close}
          buttons={
            <button class="primary" form="home-name">
              {say("saveNow")}
            </button>
          }
        >
          <form id="home-name" onSubmit={saveAndClose}>
            <label class="stack">
              {say("name")}
              <input
                value={child}
                maxLength={MOST_LETTERS}
                autocomplete="off"
                onInput={(event) => setChild(event.currentTarget.value)}
              />
            </label>
          </form>
        </Dialog>
      )}
      {asking?.is === "opening" && <Waiting title={say("opening")} />}
      {asking?.is === "refused" && (
        <Dialog title={say("refused")} onClose={close} tells>
          <p class="notice" role="alert">
            {asking.why}
          </p>
        </Dialog>
      )}
      {asking?.is === "replace" && (
        <Dialog
          title={say("replace")}
          onClose={close}
          buttons={orSaveFirst("openNow", () => take(asking.opened, asking.name))}
        >
          <p>{say("replaceWhy")}</p>
          {savedFirst}
        </Dialog>
      )}
      {asking?.is === "afresh" && (
        <Dialog
          title={say("afreshAsk")}
          onClose={close}
          buttons={orSaveFirst("afreshNow", () => startAfresh(forgetRecords))}
        >
          <p>{say("afreshWhy")}</p>
          <label class="row">
            <input
              type="checkbox"
              checked={forgetRecords}
              onChange={() => setForgetRecords(!forgetRecords)}
            />
            {say("records")}
          </label>
          {savedFirst}
        </Dialog>
      )}
    </div>
  );
}
