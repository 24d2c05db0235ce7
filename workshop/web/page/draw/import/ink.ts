// Tells the drawing in a picture from its background.
import type { Source } from "./source";

/** What lies behind the drawing. A photo has no background: what is light in it is lit. */
export type Kind = "transparent" | "plain" | "paper" | "photo";

export interface Ink {
  width: number;
  height: number;
  /** For each pixel, from 0 to 255. It is lit if that is above the threshold. */
  strength: Uint8Array;
  /** The one that suits it. */
  threshold: number;
}

const OPAQUE = 128;
const NEARLY_BLACK = 90;
const SAME_COLOUR = 3; // JPEG leaves a plain background this even, and a camera does not.
const GRAIN = 16; // Of paper. Anything fainter is no pencil line.

function eachPixel(
  { data }: ImageData,
  value: (red: number, green: number, blue: number, alpha: number) => number,
): Uint8Array {
  const values = new Uint8Array(data.length / 4);
  for (let at = 0; at < data.length; at += 4)
    values[at / 4] = value(data[at], data[at + 1], data[at + 2], data[at + 3]);
  return values;
}

const mean = (values: Uint8Array) => values.reduce((sum, each) => sum + each, 0) / values.length;
const shareOf = (image: ImageData, holds: (...pixel: number[]) => boolean) =>
  mean(eachPixel(image, (red, green, blue, alpha) => Number(holds(red, green, blue, alpha))));
const lightOf = (image: ImageData) =>
  eachPixel(image, (red, green, blue) => (red + green + blue) / 3);

const distance = (one: number[], other: number[]) =>
  (Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) + Math.abs(one[2] - other[2])) / 3;

/** The colours all round the edge, from dark to light. */
function edgeOf({ width, height, data }: ImageData): number[][] {
  const places = new Set<number>();
  for (let x = 0; x < width; x++) places.add(x).add((height - 1) * width + x);
  for (let y = 0; y < height; y++) places.add(y * width).add((y + 1) * width - 1);
  const colours = [...places].map((at) => [...data.subarray(4 * at, 4 * at + 3)]);
  return colours.sort((one, other) => distance(one, [0, 0, 0]) - distance(other, [0, 0, 0]));
}

const middleOf = <Value>(sorted: ArrayLike<Value>) => sorted[(sorted.length - 1) >> 1];

export function kindOf({ frames: [image], fromText }: Source): Kind {
  // A screenshot's rounded corners are no background.
  if (fromText || shareOf(image, (...pixel) => pixel[3] < OPAQUE) > 0.03) return "transparent";
  const edge = edgeOf(image);
  const plain = edge.filter((colour) => distance(colour, middleOf(edge)) <= SAME_COLOUR);
  if (2 * plain.length >= edge.length) return "plain";
  const isPale = (red: number, green: number, blue: number) =>
    Math.min(red, green, blue) > Math.max(NEARLY_BLACK, 0.7 * Math.max(red, green, blue));
  return shareOf(image, isPale) > 0.5 ? "paper" : "photo";
}

export function inkOf(image: ImageData, kind: Kind): Ink {
  const find = { transparent: onNothing, plain: onPlain, paper: onPaper, photo: inPhoto }[kind];
  return { width: image.width, height: image.height, ...find(image) };
}

/** Colours are lit and black outlines dark, unless it is drawn mostly in black. */
function onNothing(image: ImageData) {
  const opaque = shareOf(image, (...pixel) => pixel[3] >= OPAQUE);
  const coloured = shareOf(
    image,
    (red, green, blue, alpha) => alpha >= OPAQUE && Math.max(red, green, blue) > NEARLY_BLACK,
  );
  const inBlack = 3 * coloured < opaque;
  const strength = eachPixel(image, (red, green, blue, alpha) => {
    const bright = Math.max(red, green, blue);
    if (inBlack) return ((255 - bright) * alpha) / 255;
    return alpha < OPAQUE ? 0 : Math.max(bright, 1);
  });
  // A thin line in a large picture has become faint by now.
  return inBlack ? lines(strength) : { strength, threshold: NEARLY_BLACK };
}

function onPlain(image: ImageData) {
  const background = middleOf(edgeOf(image));
  return lines(
    eachPixel(image, (red, green, blue, alpha) =>
      alpha < OPAQUE ? 0 : distance([red, green, blue], background),
    ),
  );
}

/** Ink has lighter paper on all four sides. A shadow or the table reaches the photo's edge. */
function onPaper(image: ImageData) {
  const { width, height } = image;
  const light = lightOf(image);
  const paper = new Uint8Array(light.length).fill(255);
  function sweep(start: number, step: number, count: number): void {
    for (let done = 0, at = start, lightest = 0; done < count; done++, at += step) {
      lightest = Math.max(lightest, light[at]);
      paper[at] = Math.min(paper[at], lightest);
    }
  }
  for (let y = 0; y < height; y++) {
    sweep(y * width, 1, width);
    sweep((y + 1) * width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    sweep(x, width, height);
    sweep((height - 1) * width + x, -width, height);
  }
  const table = 0.6 * middleOf(light.toSorted());
  return lines(paper.map((around, at) => (around > table ? around - light[at] : 0)));
}

/** A faint pencil counts as much as a felt pen, and yellow still shows beside black. */
function lines(strength: Uint8Array) {
  const strongest = strength.reduce((most, each) => Math.max(most, each));
  return { strength, threshold: Math.max(Math.round(0.3 * strongest), GRAIN) };
}

function inPhoto(image: ImageData) {
  const strength = eachPixel(
    image,
    (red, green, blue, alpha) => ((0.3 * red + 0.59 * green + 0.11 * blue) * alpha) / 255,
  );
  return { strength, threshold: Math.round(mean(strength)) };
}
