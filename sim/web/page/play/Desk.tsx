import { Oled } from "../shell/Oled";
import { handhelds } from "./room";
import { useEffect, useRef } from "preact/hooks";
import { paint } from "../shell/Oled";
import { jsonAsset } from "../assets";
import type { Button } from "./handheld";
void Oled;
const { keys } = jsonAsset<{ keys: { seat: number; action: Button; codes: string[] }[] }>(
  "controls.json",
);
for (const kind of ["keydown", "keyup"] as const)
  addEventListener(kind, (event) => {
    const target = event.target as Element;
    if (target !== document.body && !target.closest(".desk")) return;
    const key = keys.find((each) => each.codes.includes(event.code));
    if (key) handhelds[key.seat].press(key.action, kind === "keydown");
  });
export function Desk() {
  return (
    <section class="desk" tabIndex={0}>
      {[0, 1].map((seat) => (
        <Screen seat={seat} />
      ))}
    </section>
  );
}
function Screen({ seat }: { seat: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => handhelds[seat].pages.subscribe((pages) => paint(canvas.current!, pages)), []);
  return <canvas ref={canvas} class="oled" width={128} height={64} data-handheld={seat + 1} />;
}
