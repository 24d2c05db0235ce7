// The parts of a form that fleets and missions share.
import { computed } from "@preact/signals";
import { language, words } from "../language";
import { ask } from "../python/readers";
import { Pixels } from "../shell/Icon";
import { entryOf } from "../work/entries";
import { Choice } from "./Choice";

const say = words({
  sea: ["Quanto è grande il mare?", "How big is the sea?"],
  ships: ["Le navi: toccane una per toglierla", "The ships: tap one to take it out"],
  more: ["Aggiungi una nave", "Add a ship"],
  add: ["Aggiungi una nave da {}", "Add a ship of {}"],
  remove: ["Togli una nave da {}", "Take out a ship of {}"],
  last: ["Serve almeno una nave.", "There must be at least one ship."],
});

export const shipChoices = computed(() =>
  ask<{ seas: number[]; lengths: number[]; alphabet: string }>("fleets.choices", []),
);

/** One of the game's texts as it is now, to tell a child which menu to look for. */
export const gameSays = (folder: string, name: string, stem = "texts") =>
  entryOf(`${folder}/${stem}_${language.value}.txt`, name)?.rows.join(" ") ?? "";

/** A picture as it is now, cut or filled to its proper size. */
export function pictureRows(path: string, name: string, size: number): string[] {
  const rows = entryOf(path, `${name}_${size}x${size}`)?.rows ?? [];
  return Array.from({ length: size }, (_, y) =>
    (rows[y] ?? "").replaceAll(" ", "").padEnd(size, ".").slice(0, size),
  );
}

function Ship({ length, dot }: { length: number; dot?: number }) {
  const parts = Array.from({ length }, (_, at) => {
    const part = at === 0 ? "stern" : at < length - 1 ? "middle" : "bow";
    const name = length > 1 ? `ship_${part}_across` : "ship_alone";
    return <Pixels rows={pictureRows("game/naval/ship_sprites.txt", name, 7)} dot={dot} />;
  });
  return <span class="form-ship">{parts}</span>;
}

export function ShipsPicture({ ships, dot = 1 }: { ships: number[]; dot?: number }) {
  return (
    <span class="form-ships">
      {ships.map((length) => (
        <Ship length={length} dot={dot} />
      ))}
    </span>
  );
}

/** `onChoose` is also given the ships, shortened to lie in that sea. */
export function SeaSize(props: {
  sizes: number[];
  size: number;
  ships: number[];
  onChoose(size: number, ships: number[]): void;
}) {
  const shortened = (size: number) => props.ships.map((length) => Math.min(length, size));
  return (
    <Choice
      legend={say("sea")}
      options={props.sizes.map((size) => ({ value: size, shown: `${size}×${size}` }))}
      chosen={props.size}
      onChoose={(size) => props.onChoose(size, shortened(size))}
    />
  );
}

/** `lengths` are those that may be added. */
export function Ships(props: {
  ships: number[];
  lengths: number[];
  onChange(ships: number[]): void;
}) {
  const { ships, lengths, onChange } = props;
  const alone = ships.length === 1;

  function remove(at: number, button: HTMLElement) {
    if (alone) return;
    // The last button is the one that goes, and the keyboard must not go with it.
    if (at === ships.length - 1) (button.previousElementSibling as HTMLElement).focus();
    onChange(ships.toSpliced(at, 1));
  }

  return (
    <>
      <fieldset class="form-part">
        <legend>{say("ships")}</legend>
        <div class="form-tiles form-harbour">
          {ships.map((length, at) => (
            <button
              aria-label={say("remove", length)}
              aria-disabled={alone}
              title={alone ? say("last") : undefined}
              onClick={(event) => remove(at, event.currentTarget)}
            >
              <Ship length={length} />×
            </button>
          ))}
        </div>
      </fieldset>
      <fieldset class="form-part">
        <legend>{say("more")}</legend>
        <div class="form-tiles">
          {lengths.map((length) => (
            <button
              aria-label={say("add", length)}
              onClick={() => onChange([...ships, length].sort((one, other) => other - one))}
            >
              +{length}
              <Ship length={length} />
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
