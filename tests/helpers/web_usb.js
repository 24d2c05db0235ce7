// A drive for the page's picker, which a headless browser lacks. It behaves as Chromium's handles
// do on FAT: blind to case, with each write made in a .crswap file and then renamed.
window.usb = {
  entries: new Map(), // By path in lower case: { path, bytes }. A folder has no bytes.
  log: [],
  left: Infinity, // So many changes succeed, and then the cable is out.
  room: Infinity,
  spoil: "",
  mac: false,
  changes: [], // For making them again on a FAT image.

  add(files) {
    for (const [path, text] of Object.entries(files)) {
      for (const { index } of path.matchAll(/\//g)) this.set(path.slice(0, index), null);
      this.set(path, Uint8Array.fromBase64(text));
    }
  },
  set(path, bytes) {
    const key = path.toLowerCase();
    this.entries.set(key, { path: this.entries.get(key)?.path ?? path, bytes });
  },
  takeChanges() {
    const asText = ([path, bytes]) => [path, bytes && bytes.toBase64()];
    return JSON.stringify(this.changes.splice(0).map(([added, gone]) => [added.map(asText), gone]));
  },
  files() {
    const files = [...this.entries.values()].filter(({ bytes }) => bytes);
    return Object.fromEntries(files.map(({ path, bytes }) => [path, bytes.toBase64()]));
  },
};

const fail = (name) => Promise.reject(new DOMException(name, name));
const entryAt = (path) => usb.entries.get(path.toLowerCase());
const twinOf = (path) => path.replace(/[^/]+$/, "._$&");
const withTwin = (path, bytes) => [
  [path, bytes],
  ...(usb.mac ? [[twinOf(path), new Uint8Array(4096)]] : []),
];

async function change(added, removed = []) {
  if (usb.left-- <= 0) return fail("NotFoundError");
  if (added.some(([, bytes]) => bytes?.length > usb.room)) return fail("QuotaExceededError");
  // A Mac takes a twin away with its file.
  removed = removed.flatMap((path) => [path, ...(usb.mac ? [twinOf(path)] : [])]).filter(entryAt);
  usb.changes.push([added, removed.map((path) => [path, !entryAt(path).bytes])]);
  for (const path of removed) usb.entries.delete(path.toLowerCase());
  for (const [path, bytes] of added) usb.set(path, bytes);
}

function fileAt(path) {
  return {
    kind: "file",
    name: path.split("/").pop(),
    async getFile() {
      const { bytes } = entryAt(path);
      return { arrayBuffer: async () => bytes.slice().buffer };
    },
    async createWritable() {
      let content;
      return {
        write: async (bytes) =>
          (content = path.endsWith(usb.spoil || "?") ? bytes.slice(1) : bytes),
        truncate: async (size) => (content = new Uint8Array((usb.asked = size))),
        async close() {
          await change(withTwin(path + ".crswap", content));
          await change([[path, content]], [path + ".crswap"]);
          if (usb.mac && !entryAt(twinOf(path))) await change(withTwin(path, content).slice(1));
          usb.log.push(path);
        },
      };
    },
  };
}

function folderAt(path) {
  const start = path && path + "/";
  const inside = () =>
    [...usb.entries].filter(
      ([key]) => key.slice(0, key.lastIndexOf("/") + 1) === start.toLowerCase(),
    );
  const handleOf = ({ path, bytes }) => (bytes ? fileAt(path) : folderAt(path));
  const get = (empty) => async (name, how) => {
    if (!entryAt(start + name))
      await (how?.create ? change(withTwin(start + name, empty)) : fail("NotFoundError"));
    const entry = entryAt(start + name);
    return !entry.bytes === !empty ? handleOf(entry) : fail("TypeMismatchError");
  };
  return {
    kind: "directory",
    name: path.split("/").pop(),
    getFileHandle: get(new Uint8Array()),
    getDirectoryHandle: get(null),
    async *values() {
      for (const [, entry] of inside()) yield handleOf(entry);
    },
    async *keys() {
      for await (const { name } of this.values()) yield name;
    },
    async removeEntry(name) {
      const entry = entryAt(start + name);
      if (!entry) return fail("NotFoundError");
      if (!entry.bytes && !(await folderAt(entry.path).keys().next()).done)
        return fail("InvalidModificationError");
      await change([], [entry.path]);
      usb.log.push(entry.path);
    },
  };
}

window.showDirectoryPicker = async () => folderAt("");
