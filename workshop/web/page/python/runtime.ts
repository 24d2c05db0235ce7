// What every MicroPython on the page starts from.
import { strFromU8 } from "fflate";
import { asset, textsIn } from "../assets";

export const dataUrl = (type: string, name: string) =>
  `data:${type};base64,${btoa(strFromU8(asset(name), true))}`;

export const wasm = new Blob([asset("micropython.wasm").slice()], { type: "application/wasm" });
export const portFiles = textsIn("python/");
