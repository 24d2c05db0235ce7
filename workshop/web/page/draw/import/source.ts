// A picture from elsewhere, before it is fitted to one of ours.
import { words } from "../../language";

export interface Source {
  /** Several for an animation, or for a text that holds several pictures. */
  frames: ImageData[];
  /** A text says which pixels are its background, so nothing needs guessing. */
  fromText: boolean;
  /** How many frames it has in all, if some were left out. */
  framesInAll?: number;
}

export const MOST_FRAMES = 50;

const say = words({
  manyBytes: [
    "Questo file è troppo grande. Il limite è {} MB.",
    "This file is too large. The limit is {} MB.",
  ],
  manyPixels: [
    "Questa immagine è troppo grande. Il limite è {} milioni di pixel.",
    "This picture is too large. The limit is {} million pixels.",
  ],
  manyLetters: [
    "Questo testo è troppo lungo. Il limite è {} mila caratteri: copia solo il disegno.",
    "This text is too long. The limit is {} thousand characters: copy only the picture.",
  ],
  manyColumns: [
    "Questo disegno è troppo grande. Il limite è {} pixel per lato.",
    "This picture is too large. The limit is {} pixels each way.",
  ],
  unreadable: [
    "Non riesco ad aprire questo file. Forse è rovinato, o non è un PNG, un JPEG o una GIF.",
    "I cannot open this file. It may be damaged, or it is not a PNG, a JPEG or a GIF.",
  ],
  noPicture: [
    "In questo testo non trovo un disegno. Copia tutte le sue righe di puntini o di numeri.",
    "I find no picture in this text. Copy all its rows of dots or numbers.",
  ],
  oddSign: [
    "In questo disegno c'è «{}», che non è un pixel.",
    "This picture has “{}” in it, which is not a pixel.",
  ],
  noSize: [
    "Manca la misura. Copia anche la riga che comincia con # BITMAP.",
    "Its size is missing. Copy the line that starts with # BITMAP too.",
  ],
  wrongSize: [
    "Un disegno di {} per {} ha bisogno di {} numeri, ma qui ne trovo {}.",
    "A picture of {} by {} needs {} numbers, but I find {} here.",
  ],
});

/** Its message is for the child. */
export class Refusal extends Error {
  constructor(...why: Parameters<typeof say>) {
    super(say(...why));
  }
}
