// An SSD1306 as seen from the I2C bus: display RAM in horizontal addressing mode.

const ARGUMENT_COUNTS = {
  0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1,
  0xad: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1,
};
const DATA = 0x40;
const ONE_BYTE_ONLY = 0x80;

export class SSD1306 {
  ram = new Uint8Array(1024);
  lit = false;
  wireBytes = 0;
  onPixelChange = () => {};
  #window = { left: 0, right: 127, top: 0, bottom: 7 };
  #column = 0;
  #page = 0;
  #control = null;
  #command = [];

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
    const at = this.#page * 128 + this.#column;
    if (this.ram[at] !== byte) this.onPixelChange();
    this.ram[at] = byte;
    if (++this.#column <= this.#window.right) return;
    this.#column = this.#window.left;
    if (++this.#page > this.#window.bottom) this.#page = this.#window.top;
  }

  #obey(byte) {
    this.#command.push(byte);
    const [code, first, second] = this.#command;
    if (this.#command.length <= (ARGUMENT_COUNTS[code] ?? 0)) return;
    this.#command = [];
    if (code === 0x20 && first & 3) throw Error('only horizontal addressing is modelled');
    if (code === 0x21) [this.#column, this.#window.left, this.#window.right] = [first, first, second];
    if (code === 0x22) [this.#page, this.#window.top, this.#window.bottom] = [first, first, second];
    if (code === 0xae || code === 0xaf) this.lit = code === 0xaf;
  }
}
