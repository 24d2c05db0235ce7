// A board's drive: small, blind to case, and liable to be pulled out at any moment.
//
// The browser makes a new file empty, writes a twin that ends in .crswap, and renames that. So a
// cut leaves a file as it was, or empty, and perhaps its twin; and a write needs room for both.
import { facts, type Files, parentsOf, same } from "./facts";

/** The file that was being written, if this is such a twin. */
export const twinned = (path: string) => path.match(/^(.*?)(\.\d+)?\.crswap$/)?.[1];

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const bytesOf = async (handle: FileSystemFileHandle) =>
  new Uint8Array(await (await handle.getFile()).arrayBuffer());

export class Disk {
  /** What was there at the start, by its path in lower case. */
  readonly files: Files = new Map();
  readonly folders = new Set<string>();
  private readonly spellings = new Map<string, string>();
  private readonly handles = new Map<string, FileSystemDirectoryHandle>();
  /** That of the latest change, for telling where an install stopped. */
  path = "";

  constructor(private readonly root: FileSystemDirectoryHandle) {}

  /** Reads the top and the game's folders. */
  async scan(folder = this.root, start = ""): Promise<void> {
    const found = [];
    for await (const handle of folder.values()) found.push(handle);
    await Promise.all(
      found.map(async (handle) => {
        const path = (start + handle.name).toLowerCase();
        this.spellings.set(path, handle.name);
        if (handle.kind === "file") return void this.files.set(path, await bytesOf(handle));
        this.folders.add(path);
        if (facts.drive.ourFolders.some((ours) => path.startsWith(ours)))
          await this.scan(handle, path + "/");
      }),
    );
  }

  /** As the drive spells it, as far as the drive has it. */
  spelled = (path: string) =>
    [...parentsOf(path), path]
      .map((each) => this.spellings.get(each.toLowerCase()) ?? nameOf(each))
      .join("/");

  private async folderOf(path: string, create = false): Promise<FileSystemDirectoryHandle> {
    const folder = parentsOf(this.spelled(path)).at(-1);
    if (!folder) return this.root;
    const handle =
      this.handles.get(folder.toLowerCase()) ??
      (await (await this.folderOf(folder, create)).getDirectoryHandle(nameOf(folder), { create }));
    this.handles.set(folder.toLowerCase(), handle);
    return handle;
  }

  private async fileAt(path: string, create = false): Promise<FileSystemFileHandle> {
    this.path = path;
    const folder = await this.folderOf(path, create);
    return folder.getFileHandle(nameOf(this.spelled(path)), { create });
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    const stream = await (await this.fileAt(path, true)).createWritable();
    await stream.write(bytes as Uint8Array<ArrayBuffer>);
    await stream.close();
  }

  async verify(path: string, bytes: Uint8Array): Promise<void> {
    if (!same(bytes, await bytesOf(await this.fileAt(path))))
      throw new DOMException("it reads back differently", "DataError");
  }

  /** Throws unless the drive can be written and has so much room. A page cannot ask it. */
  async tryRoom(bytes: number): Promise<void> {
    const { scratch } = facts.drive;
    for (const path of this.files.keys())
      if (path === scratch || twinned(path) === scratch) await this.remove(path);
    const file = await this.fileAt(scratch, true);
    try {
      const stream = await file.createWritable();
      await stream.truncate(bytes);
      await stream.close();
    } finally {
      await this.remove(scratch);
    }
  }

  /** A file or an empty folder. Folders that it leaves empty go too: they pass for packages. */
  async remove(path: string): Promise<void> {
    this.path = path;
    const folder = await this.folderOf(path);
    await folder.removeEntry(nameOf(this.spelled(path)));
    this.spellings.delete(path.toLowerCase());
    this.handles.delete(path.toLowerCase());
    const parent = parentsOf(path).at(-1);
    if (parent && (await folder.keys().next()).done) await this.remove(parent);
  }
}
