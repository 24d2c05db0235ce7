// The open picture at its true size, and in motion if it ever moves.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { language, words } from "../language";
import { ask } from "../python/readers";
import { Pixels } from "../shell/Icon";
import { Oled } from "../shell/Oled";
import { goTo } from "../shell/place";
import type { Rows } from "./brushes";
import { framesOf, type Picture } from "./pictures";

const say = words({
  trueSize: ["Sullo schermo è così", "On the screen"],
  cartoon: ["Nel suo cartone animato", "In its cartoon"],
  film: ["L'animazione", "The animation"],
  frame: ["Disegno {}", "Frame {}"],
  stop: ["Ferma", "Pause"],
  go: ["Fai partire", "Play"],
});

const FRAME_MS = 250;
const BEAT_MS = 125;
const moving = signal(!matchMedia("(prefers-reduced-motion)").matches);

function useBeat(beatMs: number, onBeat: (() => void) | undefined): void {
  useEffect(() => {
    if (!moving.value || !onBeat) return;
    const timer = setInterval(onBeat, beatMs);
    return () => clearInterval(timer);
  }, [moving.value, !onBeat]);
}

/** `rows` has the stroke that is being painted, which `picture` has not yet. */
export function Previews({ picture, rows }: { picture: Picture; rows: Rows }) {
  const frames = framesOf(picture);
  const [beat, setBeat] = useState(0);
  useBeat(FRAME_MS, frames.length ? () => setBeat((last) => last + 1) : undefined);
  const cartoon = useCartoon(picture);
  const rowsOf = (frame = picture) => (frame === picture ? rows : (frame.rows ?? rows));
  const shown = moving.value ? rowsOf(frames[beat % frames.length]) : rows;
  return (
    <div class="draw-previews">
      <figure>
        <figcaption class="hint">{say("trueSize")}</figcaption>
        <div class="draw-screen" style={{ "--columns": shown[0].length }}>
          <Pixels rows={shown} label={say(frames.length ? "film" : "trueSize")} />
        </div>
      </figure>
      {cartoon && (
        <figure>
          <figcaption class="hint">{say("cartoon")}</figcaption>
          <Oled pages={cartoon} label={say("cartoon")} />
        </figure>
      )}
      {frames.length > 0 && (
        <div class="draw-strip">
          {frames.map((frame, at) => (
            <button
              class="draw-thumbnail"
              aria-current={frame === picture}
              onClick={() => goTo({ tab: "draw", path: frame.path, name: frame.title })}
            >
              <Pixels rows={rowsOf(frame)} label={say("frame", at + 1)} />
            </button>
          ))}
        </div>
      )}
      {(cartoon || frames.length > 0) && (
        <button onClick={() => (moving.value = !moving.value)}>
          {say(moving.value ? "stop" : "go")}
        </button>
      )}
    </div>
  );
}

/** The screen's pages, or "" if the picture is in no cartoon. A change begins it again. */
function useCartoon(picture: Picture): string {
  const [pages, setPages] = useState("");
  const next = () => setPages(ask<string>("cartoons.beat", []));
  useEffect(() => {
    if (ask<boolean>("cartoons.start", [picture.path, picture.name, language.value])) next();
    else setPages("");
  }, [picture, language.value]);
  useBeat(BEAT_MS, pages ? next : undefined);
  return pages;
}
