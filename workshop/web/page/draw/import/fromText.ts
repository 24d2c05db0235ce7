// Pictures as other tools write them in their programs. The text is searched, and never run.
import { times } from "../brushes";
import { MOST_FRAMES, Refusal, type Source } from "./source";

const MOST_THOUSAND_LETTERS = 200;
const MOST_SIDE = 640;

/** Its colour as 0xRRGGBB, or null for the background. */
type Pixel = number | null;
type Signs = Record<string, Pixel>;

const WHITE = 0xffffff;
// Arcade's usual palette, from colour 1. A colour may have several signs.
const ARCADE = signsOf({
  ".0": null,
  "1#": WHITE,
  "2T": 0xff2121,
  "3t": 0xff93c4,
  "4N": 0xff8135,
  "5n": 0xfff609,
  "6G": 0x249ca3,
  "7g": 0x78dc52,
  "8": 0x003fad,
  "9": 0x87f2ff,
  aAR: 0x8e2ec4,
  bBP: 0xa4839f,
  cCp: 0x5c406c,
  dDO: 0xe5cdc4,
  eEY: 0x91463d,
  fFW: 0x000000,
});
const OURS = signsOf({ ".": null, "#": WHITE });
const LEDS = signsOf({ "._0": null, "#*1": WHITE });
// Even the dimmest LED counts as lit, until the child asks for less.
const BRIGHTNESS = signsOf({ "0 ": null });
for (let level = 1; level <= 9; level++) BRIGHTNESS[level] = (120 + 15 * level) * 0x010101;

function signsOf(groups: Signs): Signs {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([signs, pixel]) => [...signs].map((sign) => [sign, pixel])),
  );
}

export function fromText(pasted: string): Source {
  if (pasted.length > MOST_THOUSAND_LETTERS * 1000)
    throw new Refusal("manyLetters", MOST_THOUSAND_LETTERS);
  // What a word processor or a web page does to code.
  const text = pasted
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[“”‘’']/g, '"')
    .replace(/\r\n?/g, "\n");
  for (const read of [makeCode, microPython, thumby, bareRows]) {
    const all = read(text).filter((rows) => rows.some((row) => row.length));
    if (!all.length) continue;
    const framesInAll = all.length > MOST_FRAMES ? all.length : undefined;
    return { frames: all.slice(0, MOST_FRAMES).map(imageOf), fromText: true, framesInAll };
  }
  throw new Refusal("noPicture");
}

/** Short rows are filled up with background, as Arcade and MicroPython do. */
function imageOf(rows: Pixel[][]): ImageData {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (Math.max(width, rows.length) > MOST_SIDE) throw new Refusal("manyColumns", MOST_SIDE);
  const image = new ImageData(width, rows.length);
  rows.forEach((row, y) =>
    row.forEach((pixel, x) => {
      if (pixel === null) return;
      image.data.set([pixel >> 16, (pixel >> 8) & 255, pixel & 255, 255], 4 * (y * width + x));
    }),
  );
  return image;
}

function pixelsOf(rows: string[], signs: Signs): Pixel[][] {
  return rows.map((row) =>
    [...row].map((sign) => {
      if (signs[sign] === undefined) throw new Refusal("oddSign", sign);
      return signs[sign];
    }),
  );
}

const withoutGaps = (text: string) =>
  text.split("\n").flatMap((row) => row.replace(/\s/g, "") || []);

/** img`…` in Arcade and showLeds(`…`) for a micro:bit; in their Python, """ stands for `. */
function makeCode(text: string): Pixel[][][] {
  const literals = /\b(img|bmp|show_?leds|create_?(?:big_?)?image)[\s(]*(?:`|""")([^`"]*)/gi;
  return [...text.matchAll(literals)].map(([, name, rows]) =>
    pixelsOf(withoutGaps(rows), /img|bmp/i.test(name) ? ARCADE : LEDS),
  );
}

/** Image("00900:09990"), often as a string for each row; or only what is between its brackets. */
function microPython(text: string): Pixel[][][] {
  const code = text.replace(/#.*/g, "");
  const calls = [...code.matchAll(/\bImage\(\s*("[^)]*)/g)].map(([, strings]) => strings);
  const isBare = /^(?:[\d\s:",]|\\n)+$/.test(text) && /\d(:|\\n)/.test(text);
  return (isBare ? [text] : calls).map((strings) => {
    const quoted = [...strings.matchAll(/"([^"]*)"/g)].map(([, inside]) => inside).join("");
    const digits = quoted || strings.replace(/[\s"]/g, "");
    const rows = digits.replaceAll("\\n", "\n").replace(/[:\n]$/, "");
    return pixelsOf(rows.split(/[:\n]/), BRIGHTNESS);
  });
}

/** Its size is in a comment, above or beside the bytes. Further frames follow in the same bytes. */
function thumby(text: string): Pixel[][][] {
  const sizes = [...text.matchAll(/BITMAP: *width: *(\d+), *height: *(\d+)/gi)];
  const code = text.replace(/#.*/g, (comment) => " ".repeat(comment.length)) + "\n";
  return [...code.matchAll(/bytearray\(\s*\[([^\]]*)/g)].flatMap(({ 0: call, 1: list, index }) => {
    const lineEnd = code.indexOf("\n", index + call.length);
    const size = sizes.findLast((each) => each.index < lineEnd);
    if (!size) throw new Refusal("noSize");
    const [width, height] = [Number(size[1]), Number(size[2])];
    const numbers = list.split(",").flatMap((each) => each.trim() || []);
    const odd = numbers.find((each) => !(Number(each) >= 0 && Number(each) <= 255));
    if (odd) throw new Refusal("oddSign", odd.slice(0, 20));
    const frameBytes = width * Math.ceil(height / 8);
    if (!numbers.length || numbers.length % frameBytes !== 0)
      throw new Refusal("wrongSize", width, height, frameBytes, numbers.length);
    // A byte is a column of eight pixels, with its lowest bit on top.
    const isLit = (frame: number, x: number, y: number) =>
      (Number(numbers[frame * frameBytes + (y >> 3) * width + x]) >> (y & 7)) & 1;
    return times(numbers.length / frameBytes, (frame) =>
      times(height, (y) => times(width, (x) => (isLit(frame, x, y) ? WHITE : null))),
    );
  });
}

/** Rows that were copied without the code around them, or an entry of ours with its name. */
function bareRows(text: string): Pixel[][][] {
  const rows = withoutGaps(text.replaceAll("`", "")).filter((row) => !/^;|_\d+x\d+:$/.test(row));
  const isGrid = rows.every((row) => row.length === rows[0].length);
  const fits = (signs: Signs) => [...rows.join("")].every((sign) => sign in signs);
  // One row of digits or letters is only a number or a word.
  const signs = isGrid && (rows.length > 1 ? [LEDS, BRIGHTNESS, ARCADE] : [OURS]).find(fits);
  return signs ? [pixelsOf(rows, signs)] : [];
}
