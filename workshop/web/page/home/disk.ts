// A board's drive: small, blind to case, and liable to be pulled out at any moment.
//
// The browser makes a new file empty, writes another that ends in .crswap, and renames that. So a
// cut leaves a file as it was, or empty; and a write needs room for both.

/** See Step in the planner's steps.py. The page leaves class lists alone, and so wipes nothing. */
export interface Step {
  action: "write" | "swap" | "verify" | "move" | "remove";
  path: string;
  target: string;
  content?: Uint8Array;
}

export type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

const SCRATCH = "battaglia.tmp";
/** A Mac gives each new file and folder a twin of 4 KB, whose name begins so. They fill a drive. */
const TWIN = "._";

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const parentOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
const isNamed = (error: unknown, name: string) => (error as DOMException).name === name;

export const isFull = (error: unknown) => isNamed(error, "QuotaExceededError");

export const bytesOf = async (handle: FileSystemFileHandle) =>
  new Uint8Array(await (await handle.getFile()).arrayBuffer());

export async function handlesIn(folder: FileSystemDirectoryHandle): Promise<Handle[]> {
  const found = [];
  for await (const handle of folder.values()) found.push(handle);
  return found;
}

async function removeIfThere(folder: FileSystemDirectoryHandle, name: string): Promise<void> {
  await folder.removeEntry(name).catch((error) => {
    if (!isNamed(error, "NotFoundError")) throw error;
  });
}

export class Disk {
  /** What scan() has found. */
  readonly files = new Map<string, Uint8Array>();
  readonly folders: string[] = [];
  private readonly handles = new Map<string, FileSystemDirectoryHandle>();
  private readonly written = new Map<string, Uint8Array>();

  constructor(private readonly root: FileSystemDirectoryHandle) {}

  /** Reads the top, and all that is in the `entered` folders there. */
  async scan(entered: string[], folder = this.root, start = ""): Promise<void> {
    await Promise.all(
      (await handlesIn(folder)).map(async (handle) => {
        const path = start + handle.name;
        if (handle.kind === "file") return void this.files.set(path, await bytesOf(handle));
        this.folders.push(path);
        if (start || entered.includes(path)) await this.scan(entered, handle, path + "/");
      }),
    );
  }

  /** A page cannot ask, so it writes a file of that size. Throws if the drive is locked. */
  async hasRoom(bytes: number): Promise<boolean> {
    await this.removeScratch();
    try {
      const file = await this.root.getFileHandle(SCRATCH, { create: true });
      const stream = await file.createWritable();
      await stream.truncate(bytes);
      await stream.close();
      return true;
    } catch (error) {
      if (isFull(error)) return false;
      throw error;
    } finally {
      await this.removeScratch();
    }
  }

  private async removeScratch(): Promise<void> {
    for (const { name } of await handlesIn(this.root))
      if (name.startsWith(SCRATCH) || name.startsWith(TWIN + SCRATCH))
        await removeIfThere(this.root, name);
  }

  take({ action, path, target, content }: Step): Promise<void> {
    switch (action) {
      case "write":
      case "swap":
        return this.write(path, content!);
      case "verify":
        return this.verify(path);
      case "move":
        return this.move(path, target);
      case "remove":
        return this.remove(path);
    }
  }

  private async folderAt(path: string, create = false): Promise<FileSystemDirectoryHandle> {
    let handle = path ? this.handles.get(path.toLowerCase()) : this.root;
    if (!handle) {
      const parent = await this.folderAt(parentOf(path), create);
      handle = await parent.getDirectoryHandle(nameOf(path), { create });
      if (create) await removeIfThere(parent, TWIN + nameOf(path));
      this.handles.set(path.toLowerCase(), handle);
    }
    return handle;
  }

  private async write(path: string, bytes: Uint8Array): Promise<void> {
    const folder = await this.folderAt(parentOf(path), true);
    const file = await folder.getFileHandle(nameOf(path), { create: true });
    const stream = await file.createWritable();
    await stream.write(bytes as Uint8Array<ArrayBuffer>);
    await stream.close();
    await removeIfThere(folder, TWIN + nameOf(path));
    this.written.set(path, bytes);
  }

  private async verify(path: string): Promise<void> {
    const folder = await this.folderAt(parentOf(path));
    const found = await bytesOf(await folder.getFileHandle(nameOf(path)));
    const wanted = this.written.get(path)!;
    if (found.length !== wanted.length || found.some((byte, at) => byte !== wanted[at]))
      throw new DOMException("it reads back differently", "DataError");
  }

  /** By copying, since a page cannot rename. */
  private async move(path: string, target: string): Promise<void> {
    const beside = await handlesIn(await this.folderAt(parentOf(path)));
    const handle = beside.find(({ name }) => name === nameOf(path));
    if (!handle) throw new DOMException("it has gone", "NotFoundError");
    if (handle.kind === "file") {
      await this.write(target, await bytesOf(handle));
      await this.verify(target);
      return this.remove(path);
    }
    for (const { name } of await handlesIn(handle))
      if (name.startsWith(TWIN)) await removeIfThere(handle, name);
    const inside = await handlesIn(handle);
    await this.folderAt(target, true);
    if (!inside.length) await this.remove(path); // Otherwise it goes with the last of them.
    for (const { name } of inside) await this.move(`${path}/${name}`, `${target}/${name}`);
  }

  /** A file or an empty folder. Folders that it leaves empty go too: they pass for packages. */
  private async remove(path: string): Promise<void> {
    const folder = await this.folderAt(parentOf(path));
    await folder.removeEntry(nameOf(path));
    this.handles.delete(path.toLowerCase());
    if (parentOf(path) && (await folder.keys().next()).done) await this.remove(parentOf(path));
  }
}
