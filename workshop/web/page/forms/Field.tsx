import { useId, useRef } from "preact/hooks";
import { useSignal } from "@preact/signals";
import { words } from "../language";
import type { Item } from "../work/items";
import { showWhyUnsaved, useUnsaved } from "../work/unsaved";

const say = words({
  unsaved: ["Così non posso salvarlo.", "I cannot save it like this."],
  signs: ["Caratteri speciali", "Special characters"],
});

interface Props {
  item: Item;
  label: string;
  /** As it is stored. */
  value: string;
  /** How many show. With one, it takes no more. */
  lines: number;
  mostLetters: number;
  signs?: string[];
  /** Stores the lines that have something on them, or says why it cannot. */
  store(rows: string[], stroke: unknown): string | undefined;
  onFocus?(): void;
}

/** Pasted text brings signs that cannot be seen, and accents that stand apart from their letter. */
const rowsOf = (typed: string) =>
  typed
    .normalize()
    .split("\n")
    .map((row) =>
      row
        .replace(/\p{Cf}/gu, "")
        .replace(/[\p{Cc}\p{Z}]/gu, " ")
        .trim(),
    )
    .filter(Boolean);

/** Not every computer has a font with Ⓐ and Ⓑ. */
export function Signed({ text }: { text: string }) {
  return text
    .split(/([ⒶⒷ])/)
    .map((part, at) => (at % 2 ? <b class="form-key">{part.normalize("NFKC")}</b> : part));
}

/** It shows what was typed, spaces and all, until something else changes the item. */
export function Field({ item, label, value, lines, mostLetters, signs, store, onFocus }: Props) {
  const id = useId();
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const stroke = useRef({});
  const typed = useSignal<{ text: string; stored?: string; refusal?: string } | null>(null);
  if (typed.value?.stored !== item.read()) typed.value = null;

  function onInput() {
    const text = box.current!.value;
    const refusal = store(rowsOf(text), stroke.current);
    typed.value = { text, refusal, stored: item.read() };
  }

  function insert(sign: string) {
    const field = box.current!;
    field.setRangeText(sign, field.selectionStart!, field.selectionEnd!, "end");
    field.focus();
    onInput();
  }

  const refusal = typed.value?.refusal;
  useUnsaved(Boolean(refusal), () => (typed.value = null));
  const shared = {
    id,
    ref: box,
    value: typed.value?.text ?? value,
    maxLength: mostLetters,
    autocomplete: "off",
    spellcheck: false,
    "aria-invalid": Boolean(refusal),
    onInput,
    onFocus,
    onBlur: () => (stroke.current = {}),
  };
  return (
    <div class="form-part form-field">
      <label for={id}>{label}</label>
      {lines > 1 ? <textarea rows={lines} {...shared} /> : <input {...shared} />}
      {refusal && (
        <p class="notice" role="alert" ref={showWhyUnsaved}>
          {say("unsaved")} {refusal}
        </p>
      )}
      {signs && (
        <div class="form-tiles" role="group" aria-label={say("signs")}>
          {signs.map((sign) => (
            <button onClick={() => insert(sign)} aria-label={sign}>
              <Signed text={sign} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
