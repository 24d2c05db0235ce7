// Reads a stranger's zip. fflate's own reader believes the sizes in it, and skips the checksums.
import { gzipSync, Inflate, strFromU8 } from "fflate";

export interface Member {
  name: string;
  /** What it claims. read() throws as soon as there is more. */
  size: number;
  read(): Uint8Array;
}

const END = "PK\x05\x06";
const ENTRY = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const PIECE_BYTES = 512; // At most 0.5 MB come of so many.

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Throws if the zip is damaged. */
export function membersOf(zip: Uint8Array): Member[] {
  const short = (at: number) => viewOf(zip).getUint16(at, true);
  const long = (at: number) => viewOf(zip).getUint32(at, true);
  const end = strFromU8(zip, true).lastIndexOf(END);
  if (end < 0) throw new Error("no directory");
  const members: Member[] = [];
  for (let next = long(end + 16), left = short(end + 10); left; left--) {
    const at = next;
    if (long(at) !== ENTRY) throw new Error("damaged directory");
    const [method, sum, size] = [short(at + 10), long(at + 16), long(at + 24)];
    const name = strFromU8(zip.subarray(at + 46, at + 46 + short(at + 28)));
    next += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    const read = () => {
      if (method !== STORED && method !== DEFLATED) throw new Error("unusual method");
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const packed = zip.subarray(start, start + long(at + 20));
      const bytes = method === STORED ? packed : inflated(packed, size);
      if (bytes.length !== size || crc32(bytes) !== sum) throw new Error("damaged file");
      return bytes;
    };
    members.push({ name: name.replaceAll("\\", "/"), size, read });
  }
  return members;
}

function inflated(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflate = new Inflate((piece) => {
    bytes.set(piece, filled); // Throws past the end.
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES)
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  return bytes.subarray(0, filled);
}

/** A gzip ends with it, and the size. */
const crc32 = (bytes: Uint8Array) =>
  viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getUint32(0, true);
