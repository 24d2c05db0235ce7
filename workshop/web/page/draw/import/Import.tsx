// The dialog that takes a file or a text, and shows what the open picture would become.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { words } from "../../language";
import { Dialog } from "../../shell/Dialog";
import { Pixels } from "../../shell/Icon";
import { type Rows, sizeOf, TRICKS } from "../brushes";
import { framesOf, type Picture, repaint } from "../pictures";
import { fitter } from "./fit";
import { fromFile, MOST_MB } from "./fromFile";
import { fromText } from "./fromText";
import { inkOf, kindOf } from "./ink";
import { Refusal, type Source } from "./source";

const say = words({
  title: ["Importa un disegno", "Bring in a picture"],
  choose: ["Scegli un file", "Choose a file"],
  files: [
    "Un PNG, un JPEG o una GIF, fino a {} MB. Puoi anche trascinarlo qui.",
    "A PNG, a JPEG or a GIF, up to {} MB. You can also drag it here.",
  ],
  paste: [
    "Oppure incolla qui un'immagine, o un disegno di MakeCode, micro:bit o Thumby",
    "Or paste here an image, or a picture from MakeCode, micro:bit or Thumby",
  ],
  opening: ["Lo sto aprendo", "I am opening it"],
  before: ["Il tuo", "Yours"],
  after: ["Diventa così: {} per {}", "It becomes this: {} by {}"],
  amount: ["Meno o più pixel accesi", "Fewer or more lit pixels"],
  swap: ["Scambia acceso e spento", "Swap lit and dark"],
  photo: ["È una foto, non un disegno", "It is a photo, not a drawing"],
  frame: ["Disegno {} di {}", "Frame {} of {}"],
  first: ["Ha {} disegni: qui ci sono i primi {}.", "It has {} frames: here are the first {}."],
  use: ["Usalo", "Use it"],
  useAll: ["Usalo per tutta l'animazione", "Use it for the whole animation"],
});

const MOST_ENLARGED = 200; // A larger original is shown reduced, and must be smoothed.
const MOST_FITTED_TOGETHER = 12; // So many frames keep the slider quick.

interface Props {
  picture: Picture;
  /** What has been dropped, pasted or chosen. At first there may be nothing. */
  given?: File | string;
  onGive(given: File | string): void;
  onClose(): void;
}

export function Import({ picture, given, onGive, onClose }: Props) {
  const [read, setRead] = useState<{ given: Props["given"]; outcome: Source | Refusal }>();
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!given) return;
    let wanted = true;
    void sourceOf(given).then((outcome) => wanted && setRead({ given, outcome }));
    return () => void (wanted = false);
  }, [given]);

  const outcome = read?.given === given ? read?.outcome : undefined;
  if (outcome && !(outcome instanceof Refusal))
    return <Fitting source={outcome} picture={picture} onClose={onClose} />;
  return (
    <Dialog title={say("title")} onClose={onClose}>
      {given && !outcome && <progress aria-label={say("opening")} />}
      {outcome && (
        <p class="notice" role="alert">
          {outcome.message}
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={() => chooser.current!.click()}>
          {say("choose")}
        </button>
        <p class="hint">{say("files", MOST_MB)}</p>
      </div>
      <input
        ref={chooser}
        type="file"
        accept="image/png,image/jpeg,image/gif"
        hidden
        onChange={({ currentTarget: { files } }) => files?.length && onGive(files[0])}
      />
      <label class="stack">
        {say("paste")}
        <textarea
          class="draw-paste-here"
          rows={3}
          spellcheck={false}
          // A tablet's keyboard may insert the clipboard with no paste event.
          onInput={({ currentTarget, data }) => data?.length !== 1 && onGive(currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}

async function sourceOf(given: File | string): Promise<Source | Refusal> {
  try {
    return typeof given === "string" ? fromText(given) : await fromFile(given);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function Fitting(props: { source: Source; picture: Picture; onClose(): void }) {
  const { source, picture, onClose } = props;
  const guessed = useMemo(() => kindOf(source), [source]);
  const [kind, setKind] = useState(guessed);
  const [shown, setShown] = useState(0);
  const [swapped, setSwapped] = useState(false);
  const [chosenThreshold, setThreshold] = useState<number>();
  const { frames, framesInAll } = source;
  const inks = useMemo(() => frames.map((frame) => inkOf(frame, kind)), [frames, kind]);
  const threshold = chosenThreshold ?? Math.max(...inks.map((ink) => ink.threshold));
  const alike = inks.every(
    ({ width, height }) => width === inks[0].width && height === inks[0].height,
  );

  function fitted(at: number, onto: Picture): Rows {
    const step = Math.ceil(inks.length / MOST_FITTED_TOGETHER);
    const together = inks.filter((_, each) => each === at || (alike && each % step === 0));
    const rows = fitter(together, threshold, kind, sizeOf(onto.rows!))(inks[at]);
    return swapped ? TRICKS.invert(rows) : rows;
  }

  const rows = fitted(shown, picture);
  const ours = frames.length > 1 ? framesOf(picture).filter((frame) => frame.rows) : [];
  function useOne() {
    repaint(picture, rows);
    onClose();
  }
  function useAll() {
    for (const [at, frame] of ours.entries())
      repaint(frame, fitted(Math.floor((at * frames.length) / ours.length), frame));
    onClose();
  }
  function choosePhoto(isPhoto: boolean) {
    const drawing = guessed === "photo" ? "paper" : guessed;
    setKind(isPhoto ? "photo" : drawing);
    setThreshold(undefined);
  }

  const buttons = (
    <>
      <button class="primary" autofocus onClick={useOne}>
        {say("use")}
      </button>
      {ours.length > 0 && <button onClick={useAll}>{say("useAll")}</button>}
    </>
  );
  return (
    <Dialog title={say("title")} onClose={onClose} buttons={buttons}>
      <div class="draw-compared">
        <figure>
          <figcaption class="hint">{say("before")}</figcaption>
          <Original image={frames[shown]} />
        </figure>
        <figure>
          <figcaption class="hint">{say("after", rows[0].length, rows.length)}</figcaption>
          <Pixels rows={rows} label={say("after", rows[0].length, rows.length)} />
        </figure>
      </div>
      {frames.length > 1 && (
        <Slider
          label={say("frame", shown + 1, frames.length)}
          value={shown}
          most={frames.length - 1}
          onChange={setShown}
        />
      )}
      {framesInAll && <p class="hint">{say("first", framesInAll, frames.length)}</p>}
      <Slider
        label={say("amount")}
        value={254 - threshold}
        most={254}
        onChange={(amount) => setThreshold(254 - amount)}
      />
      <div class="row draw-ticks">
        <Tick label={say("swap")} checked={swapped} onChange={setSwapped} />
        {!source.fromText && (
          <Tick label={say("photo")} checked={kind === "photo"} onChange={choosePhoto} />
        )}
      </div>
    </Dialog>
  );
}

function Original({ image }: { image: ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current!.getContext("2d")!.putImageData(image, 0, 0), [image]);
  const { width, height } = image;
  return (
    <canvas
      ref={canvas}
      class={Math.max(width, height) < MOST_ENLARGED ? "draw-enlarged" : ""}
      width={width}
      height={height}
      role="img"
      aria-label={say("before")}
    />
  );
}

function Slider(props: { label: string; value: number; most: number; onChange(to: number): void }) {
  return (
    <label class="draw-slider">
      {props.label}
      <input
        type="range"
        max={props.most}
        value={props.value}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Tick(props: { label: string; checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="row">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
