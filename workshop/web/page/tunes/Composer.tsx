// The buttons and the grid of the open tune.
import { useMemo, useState } from "preact/hooks";
import { askToClear } from "../forms/EntryParts";
import { language, words } from "../language";
import { soundOn, switchSound } from "../play/speaker";
import { ask } from "../python/readers";
import { Pixels } from "../shell/Icon";
import type { Entry } from "../work/entries";
import { NoteGrid } from "./NoteGrid";
import { play, playhead, stop } from "./player";
import { compose, limits, PATH, same, type Tune, withBeats } from "./tune";

const say = words({
  play: ["Ascolta", "Listen"],
  stop: ["Ferma", "Stop"],
  quick: ["Veloce", "Quick"],
  slow: ["Lento", "Slow"],
  shorter: ["Più corta", "Shorter"],
  longer: ["Più lunga", "Longer"],
  sharps: ["Diesis", "Sharps"],
  clear: ["Pulisci", "Clear"],
  sound: ["Il suono è spento. Accendilo", "The sound is off. Turn it on"],
  ringtone: [
    "Questa è una suoneria. Per cambiarla sulla griglia devo riscriverla.",
    "This is a ringtone. To change it on the grid, I must write it again.",
  ],
  tempo: [
    "La griglia ha solo due velocità: ora dura {} secondi, dopo ne durerà {}.",
    "The grid has only two speeds: it lasts {} seconds now, and then it will last {}.",
  ],
  octaves: [
    "Le note che escono dalla griglia cambieranno ottava.",
    "Notes that are off the grid will change octave.",
  ],
  rewrite: ["Va bene, riscrivila", "All right, write it again"],
});

const PLAY = "##..... ####... ######. ####### ######. ####... ##.....".split(" ");
const STOP = Array<string>(7).fill("#######");

export function Composer({ entry, tune }: { entry: Entry; tune: Tune }) {
  const [sharps, setSharps] = useState(false);
  const plain = useMemo(() => ask<Tune>("tunes.plain", [tune]), [tune]);
  const editable = same(tune, plain);
  const { quickMs, slowMs, mostBeats } = limits();

  function change(changed: Tune) {
    if (!same(tune, changed)) compose(entry, changed);
  }
  const clear = () => askToClear(PATH, entry.name, () => change({ ...tune, notes: [] }));
  const resize = (label: "shorter" | "longer", beats: number) => {
    const allowed = beats >= 1 && beats <= mostBeats;
    return (
      <button aria-disabled={!allowed} onClick={() => allowed && change(withBeats(tune, beats))}>
        {say(label)}
      </button>
    );
  };
  const speed = (label: "quick" | "slow", beatMs: number) => (
    <button aria-pressed={tune.beatMs === beatMs} onClick={() => change({ ...tune, beatMs })}>
      {say(label)}
    </button>
  );
  return (
    <>
      <div class="tunes-tools">
        <PlayButton onPlay={() => play(entry.rows, tune)} />
        {editable && (
          <>
            <div>
              {speed("quick", quickMs)}
              {speed("slow", slowMs)}
            </div>
            <div>
              {resize("shorter", tune.beats - 1)}
              {resize("longer", tune.beats + 1)}
            </div>
            <div>
              <button aria-pressed={sharps} onClick={() => setSharps(!sharps)}>
                # {say("sharps")}
              </button>
              <button onClick={clear}>{say("clear")}</button>
            </div>
          </>
        )}
        {!soundOn.value && <button onClick={() => switchSound(true)}>{say("sound")}</button>}
      </div>
      {!editable && (
        <p class="notice" role="status">
          {whatWouldChange(tune, plain)}
          <button onClick={() => change(plain)}>{say("rewrite")}</button>
        </p>
      )}
      <NoteGrid tune={tune} sharps={sharps} onChange={editable ? change : undefined} />
    </>
  );
}

function PlayButton({ onPlay }: { onPlay(): void }) {
  const playing = playhead.value !== undefined;
  return (
    <button class="primary row tunes-play" onClick={playing ? stop : onPlay}>
      <Pixels rows={playing ? STOP : PLAY} />
      {say(playing ? "stop" : "play")}
    </button>
  );
}

function whatWouldChange(tune: Tune, plain: Tune): string {
  const [before, after] = [tune, plain].map(({ beats, beatMs }) =>
    ((beats * beatMs) / 1000).toLocaleString(language.value),
  );
  const moved = tune.notes.some(({ pitch }, at) => pitch !== plain.notes[at].pitch);
  return [say("ringtone"), before !== after && say("tempo", before, after), moved && say("octaves")]
    .filter(Boolean)
    .join(" ");
}
