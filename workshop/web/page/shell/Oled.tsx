import { useLayoutEffect, useRef } from "preact/hooks";

const LIT = [214, 240, 255, 255];
const DARK = [0, 0, 0, 255];

/** `pages` are a panel's 1,024 bytes in hexadecimal, as port/bitmaps.py lays them out. */
export function paint(canvas: HTMLCanvasElement, pages: string): void {
  const image = new ImageData(128, 64);
  for (let at = 0; at < 1024; at++) {
    const column = parseInt(pages.slice(2 * at, 2 * at + 2), 16);
    for (let bit = 0; bit < 8; bit++) {
      const pixel = ((at >> 7) * 8 + bit) * 128 + (at & 127);
      image.data.set((column >> bit) & 1 ? LIT : DARK, 4 * pixel);
    }
  }
  canvas.getContext("2d")!.putImageData(image, 0, 0);
}

/** A still picture of the handheld's screen. */
export function Oled({ pages, label }: { pages: string; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current!, pages), [pages]);
  return <canvas ref={canvas} class="oled" width={128} height={64} role="img" aria-label={label} />;
}
