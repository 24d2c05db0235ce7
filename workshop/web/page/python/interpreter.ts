// One MicroPython, with a drive. It keeps itself in a global, so a thread can have only one.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

export type Files = ReadonlyMap<string, string>;
export type Contents = ReadonlyMap<string, string | Uint8Array>;
export type Interpreter = Awaited<ReturnType<typeof startPython>>;

const MOST_PRINTED_BYTES = 2000;

export async function startPython(wasm: Blob, files: Contents) {
  let printed: number[] = [];
  const print = ([byte]: Uint8Array) =>
    void (printed.length < MOST_PRINTED_BYTES && printed.push(byte));
  const runtime = await loadMicroPython({
    url: URL.createObjectURL(wasm), // From a long data: address, Firefox runs it far slower.
    heapsize: 4_000_000, // It collects only between calls, and loading a game makes much garbage.
    linebuffer: false,
    stdout: print,
    stderr: print,
  });

  function write(path: string, text: string | Uint8Array | undefined): void {
    if (text === undefined) return runtime.FS.unlink("/" + path);
    runtime.FS.mkdirTree("/" + path.slice(0, path.lastIndexOf("/") + 1));
    runtime.FS.writeFile("/" + path, text);
  }

  for (const [path, text] of files) write(path, text);
  const { call } = runtime.pyimport<{ call(...texts: string[]): string }>(
    "workshop.web.port.firmware",
  );
  return {
    write,
    /** Calls a function of workshop/web, named like "studio.outline.outline", with plain data. */
    call(name: string, values: unknown[]): string {
      const dot = name.lastIndexOf(".");
      return call(
        "workshop.web." + name.slice(0, dot),
        name.slice(dot + 1),
        JSON.stringify(values),
      );
    },
    takePrinted(): string {
      const text = printed.length ? new TextDecoder().decode(Uint8Array.from(printed)) : "";
      printed = [];
      return text;
    },
  };
}
