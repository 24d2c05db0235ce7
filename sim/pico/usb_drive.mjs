// The PC's end of the CIRCUITPY drive: SCSI commands over USB's bulk-only transport.

const BLOCK_BYTES = 512;
const FIRST_BLOCK = 1; // Firmware makes up a partition table for block 0.
const INTERFACE = 4;
const MASS_STORAGE = 8;
const WRITE = 0x2a;
const STOP_UNIT = 0x1b; // Firmware then empties its cache into the flash.
const COMMAND_AT = 15;
const STATUS_AT = 12;

function command(operation, block = 0, data = Buffer.alloc(0)) {
  const wrapper = Buffer.alloc(31);
  wrapper.write('USBC');
  wrapper.writeUInt32LE(data.length, 8);
  wrapper[COMMAND_AT - 1] = 10; // The command's length.
  wrapper[COMMAND_AT] = operation;
  wrapper.writeUInt32BE(block, COMMAND_AT + 2);
  wrapper.writeUInt16BE(data.length / BLOCK_BYTES, COMMAND_AT + 7);
  return [wrapper, data];
}

export class UsbDrive {
  #usb;
  #serial;
  #transfers = [];
  #unanswered = 0;
  #room = 0; // How many bytes the board is waiting for.

  // `serial` has already claimed the controller's callbacks, and fetches the descriptors.
  constructor(usb, serial) {
    this.#usb = usb;
    this.#serial = serial;
    const { onEndpointRead, onEndpointWrite } = usb;
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint !== this.#endpoints()?.out) return onEndpointRead(endpoint, size);
      this.#room = size;
      this.#send();
    };
    usb.onEndpointWrite = (endpoint, bytes) => {
      if (endpoint !== this.#endpoints()?.in) return onEndpointWrite(endpoint, bytes);
      if (bytes[STATUS_AT]) throw Error('the board refused a write to its drive');
      this.#unanswered--;
    };
  }

  // Writes the blocks that differ. The last go first, so a file's data is there before its entry.
  write(before, after) {
    for (let block = after.length / BLOCK_BYTES - 1; block >= 0; block--) {
      const part = (image) => image.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES);
      if (!part(after).equals(part(before))) this.#ask(command(WRITE, FIRST_BLOCK + block, part(after)));
    }
    this.#ask(command(STOP_UNIT));
  }

  busy() {
    return this.#unanswered > 0;
  }

  #ask(transfers) {
    this.#unanswered++;
    this.#transfers.push(...transfers.filter((bytes) => bytes.length));
    this.#send();
  }

  #send() {
    if (!this.#room || !this.#transfers.length) return;
    const bytes = this.#transfers.shift();
    if (bytes.length > this.#room) this.#transfers.unshift(bytes.subarray(this.#room));
    this.#usb.endpointReadDone(this.#endpoints().out, bytes.subarray(0, this.#room));
    this.#room = 0;
  }

  // The interface's descriptor takes 9 bytes, and those of its two endpoints 7 each.
  #endpoints() {
    const { descriptors } = this.#serial;
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      if (descriptors[at + 1] === INTERFACE && descriptors[at + 5] === MASS_STORAGE) {
        return { in: descriptors[at + 9 + 2] & 0xf, out: descriptors[at + 16 + 2] };
      }
    }
    return null;
  }
}
