// An OLED as seen from its bus: an SSD1306 in horizontal addressing mode, or an SH1106.

const ARGUMENT_COUNTS = {
  0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1,
  0xad: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1,
};
const DATA = 0x40;
const ONE_BYTE_ONLY = 0x80;
const RAM_COLUMNS = 132; // An SH1106 shows the middle 128; an SSD1306 has only the first 128.

export class Oled {
  #ram = new Uint8Array(8 * RAM_COLUMNS);
  #paged;
  lit = false;
  wireBytes = 0;
  onPixelChange = () => {};
  #window = { left: 0, right: 127, top: 0, bottom: 7 };
  #column = 0;
  #page = 0;
  #control = null;
  #command = [];

  constructor(chip) {
    this.#paged = chip === 'SH1106';
  }

  pages() {
    const left = this.#paged ? 2 : 0;
    return this.#ram.filter((_, at) => at % RAM_COLUMNS >= left && at % RAM_COLUMNS < left + 128);
  }

  // A byte by SPI.
  shift(byte, isData) {
    this.wireBytes++;
    if (isData) this.#store(byte);
    else this.#obey(byte);
  }

  // The start of an I2C message, whose bytes go to write().
  start() {
    this.#control = null;
    this.wireBytes++;
  }

  write(byte) {
    this.wireBytes++;
    if (this.#control === null) {
      this.#control = byte;
      return;
    }
    if (this.#control & DATA) this.#store(byte);
    else this.#obey(byte);
    if (this.#control & ONE_BYTE_ONLY) this.#control = null;
  }

  #store(byte) {
    const at = this.#page * RAM_COLUMNS + this.#column;
    if (this.#ram[at] !== byte) this.onPixelChange();
    this.#ram[at] = byte;
    if (++this.#column <= this.#window.right || this.#paged) return;
    this.#column = this.#window.left;
    if (++this.#page > this.#window.bottom) this.#page = this.#window.top;
  }

  #obey(byte) {
    this.#command.push(byte);
    const [code, first, second] = this.#command;
    if (this.#command.length <= (this.#paged && code <= 0x22 ? 0 : ARGUMENT_COUNTS[code] ?? 0)) return;
    this.#command = [];
    if (code === 0xae || code === 0xaf) this.lit = code === 0xaf;
    if (this.#paged) {
      if (code < 0x10) this.#column = (this.#column & 0xf0) | code;
      else if (code < 0x20) this.#column = (this.#column & 0x0f) | ((code & 0x0f) << 4);
      else if (code >> 3 === 0xb0 >> 3) this.#page = code & 7;
      return;
    }
    if (code === 0x20 && first & 3) throw Error('only horizontal addressing is modelled');
    if (code === 0x21) [this.#column, this.#window.left, this.#window.right] = [first, first, second];
    if (code === 0x22) [this.#page, this.#window.top, this.#window.bottom] = [first, first, second];
  }
}
