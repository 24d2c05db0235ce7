import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasWork, nickname } from "../children/children";
import { askToErase, askToSave } from "../children/Dialogs";
import { addChildFrom } from "../children/file";
import { openChild } from "../children/keys";
import { arrival, reloadFor } from "../children/tab";
import { words } from "../language";
import { Dialog, Names, Waiting } from "../shell/Dialog";
import { Pixels } from "../shell/Icon";
import { MyChanges } from "./MyChanges";
import { workIn } from "./opening";
import { PICTURES } from "./pictures";
import { ToBoard } from "./ToBoard";

const say = words({
  save: ["Salva in un file", "Save to a file"],
  saveWhy: ["Da tenere, o da dare a un amico", "To keep, or to give to a friend"],
  board: ["Mettilo sulla mia console", "Put it on my board"],
  boardWhy: ["Quella vera, con il cavo USB", "The real one, by its USB cable"],
  open: ["Apri un file", "Open a file"],
  openWhy: ["Per continuare da dove eri", "To go on where you stopped"],
  nothing: ["Prima gioca, o cambia qualcosa!", "Play or change something first!"],
  opening: ["Apro il file…", "Opening the file…"],
  opened: [
    "Ho aperto {}: adesso è il lavoro di {}. Gli altri lavori ci sono ancora: tocca il soprannome in alto.",
    "I opened {}: it is now {}'s work. Any other work is still here: touch the nickname at the top.",
  ],
  refused: ["Non posso aprire questo file", "I cannot open this file"],
  leftOut: [
    "Ho lasciato fuori questi, perché non sono testi brevi:",
    "I left these out, because they are not short texts:",
  ],
  afresh: ["Ricomincia da capo", "Start afresh"],
});

type Asking = { is: "board" | "opening" } | { is: "refused"; why: string };

export function Home() {
  const [asking, ask] = useState<Asking>();
  const [hasNothing, setHasNothing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const close = () => ask(undefined);
  const { opened } = arrival;
  useEffect(() => () => delete arrival.opened, []); // It is news only once.

  async function open(): Promise<void> {
    const [file] = picker.current!.files!;
    picker.current!.value = ""; // Or the same file could not be chosen again.
    if (!file) return;
    ask({ is: "opening" });
    try {
      const { work, leftOut, child } = await workIn(file);
      const owner = addChildFrom(file.name, work, child);
      reloadFor(owner, { place: { tab: "home" }, opened: { file: file.name, leftOut } });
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

  return (
    <div class="home stack">
      <div class="home-deeds">
        {deed("save", () => (hasWork(openChild) ? askToSave() : setHasNothing(true)))}
        {deed("board", () => ask({ is: "board" }))}
        {deed("open", () => picker.current!.click())}
      </div>
      <input ref={picker} type="file" accept=".zip" hidden onChange={open} />
      {hasNothing && (
        <p class="news" role="alert">
          {say("nothing")}
        </p>
      )}
      {opened && (
        <div class="news" role="alert">
          <p>{say("opened", opened.file, nickname.value)}</p>
          <Names heading={say("leftOut")} names={opened.leftOut} />
        </div>
      )}
      <MyChanges />
      <button class="home-afresh danger" onClick={() => askToErase(openChild)}>
        {say("afresh")}
      </button>

      {asking?.is === "board" && <ToBoard onClose={close} />}
      {asking?.is === "opening" && <Waiting title={say("opening")} />}
      {asking?.is === "refused" && (
        <Dialog title={say("refused")} onClose={close} tells>
          <p class="notice" role="alert">
            {asking.why}
          </p>
        </Dialog>
      )}
    </div>
  );
}
