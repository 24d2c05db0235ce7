declare module "*.css";

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface Runtime {
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, content: string | Uint8Array): void;
      unlink(path: string): void;
    };
    pyimport<Module>(name: string): Module;
  }
  export function loadMicroPython(options: {
    url: string;
    heapsize: number;
    linebuffer: false;
    stdout: (bytes: Uint8Array) => void;
    stderr: (bytes: Uint8Array) => void;
  }): Promise<Runtime>;
}
