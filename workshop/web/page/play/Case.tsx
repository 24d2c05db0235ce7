// One handheld, as it is seen and touched.
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, words } from "../language";
import { Icon } from "../shell/Icon";
import { paint } from "../shell/Oled";
import { SlipLink } from "../shell/SlipLink";
import { seated } from "./controllers";
import { BUTTONS, type Button, type Handheld } from "./handheld";
import { codeOf, mistakenLetter } from "./keyboard";

const say = words({
  player: ["Giocatore {}", "Player {}"],
  screen: ["Lo schermo del giocatore {}", "Player {}'s screen"],
  power: ["Accendi o spegni", "Power switch"],
  cover: ["Copri lo schermo", "Cover the screen"],
  covered: ["Non si sbircia!", "No peeking!"],
  off: ["È spenta", "Switched off"],
  asleep: ["Dorme… tocca un pulsante", "Asleep… press a button"],
  catchingUp: ["Torno dov'eri…", "Going back to where you were…"],
  oops: ["Ops!", "Oops!"],
  controller: ["Ha un controller", "Has a controller"],
  notTheLetter: ["Non la lettera {}! Premi {}", "Not the letter {}! Press {}"],
  up: ["Su", "Up"],
  down: ["Giù", "Down"],
  left: ["Sinistra", "Left"],
  right: ["Destra", "Right"],
  a: ["A", "A"],
  b: ["B", "B"],
  Enter: ["Invio", "Enter"],
});
const SIGNS: Record<string, string> = { Up: "↑", Down: "↓", Left: "←", Right: "→", Backspace: "⌫" };

function keyFor(seat: number, action: string): string {
  const name = codeOf(seat, action).replace(/^(Key|Digit|Arrow)/, "");
  return name === "Enter" ? say(name) : (SIGNS[name] ?? name);
}

export function Case({ handheld }: { handheld: Handheld }) {
  const { seat, on, covered } = handheld;
  const letter = !seat && mistakenLetter.value;
  return (
    <div class={`case case-${seat + 1}`} role="group" aria-label={say("player", seat + 1)}>
      <div class="case-top">
        <b>{say("player", seat + 1)}</b>
        {seated.value[seat] !== undefined && <Icon name="controller" label={say("controller")} />}
        <button
          title={`${say("cover")} (${keyFor(seat, "cover")})`}
          aria-pressed={covered.value}
          onClick={() => (covered.value = !covered.value)}
        >
          <Icon name="eye" />
        </button>
        <button
          title={`${say("power")} (${keyFor(seat, "power")})`}
          role="switch"
          aria-checked={on.value}
          onClick={() => handheld.switch(!on.value)}
        >
          <Icon name="power" />
        </button>
      </div>
      <Screen handheld={handheld} />
      <div class="case-cross">
        {BUTTONS.slice(0, 4).map((button) => (
          <Pad handheld={handheld} button={button} />
        ))}
      </div>
      <div class="case-pair">
        <Pad handheld={handheld} button="b" />
        <Pad handheld={handheld} button="a" />
        {letter && (
          <p class="case-reminder" role="status">
            {say("notTheLetter", say(letter), keyFor(seat, letter))}
          </p>
        )}
      </div>
    </div>
  );
}

function Screen({ handheld }: { handheld: Handheld }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => handheld.pages.subscribe((pages) => paint(canvas.current!, pages)), []);
  const { crash, seat } = handheld;
  const light = handheld.brightness.value;
  const note = handheld.covered.value ? "covered" : !handheld.on.value ? "off" : !light && "asleep";
  return (
    <div class="case-screen">
      <canvas
        ref={canvas}
        class="oled"
        width={128}
        height={64}
        data-handheld={seat + 1}
        role="img"
        aria-label={say("screen", seat + 1)}
        style={{ opacity: 0.5 + light / 2 }}
      />
      {handheld.catchingUp.value && <div class="case-note case-late">{say("catchingUp")}</div>}
      {crash ? (
        <div class="case-note case-crash" role="alert">
          <p>
            <b>{say("oops")}</b> {crash.words[language.value]}
          </p>
          <SlipLink slip={crash} />
        </div>
      ) : (
        note && <div class="case-note">{say(note)}</div>
      )}
    </div>
  );
}

/** Keyboards have keys of their own for these, so Tab passes them by. */
function Pad({ handheld, button }: { handheld: Handheld; button: Button }) {
  const release = () => handheld.press(button, false);
  return (
    <div
      class={`pad pad-${button}`}
      role="button"
      aria-label={say(button)}
      aria-pressed={handheld.pressed.value.has(button)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        handheld.press(button, true);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {button.length === 1 && <b>{say(button)}</b>}
      <kbd>{keyFor(handheld.seat, button)}</kbd>
    </div>
  );
}
