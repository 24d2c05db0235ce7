import { words } from "../language";
import type { Slip } from "../slips/slip";
import { goTo } from "./place";

const say = words({ place: ["{}, riga {}", "{}, line {}"] });

export function SlipLink({ slip: { path, line } }: { slip: Slip }) {
  if (!path) return null;
  return (
    <button
      onClick={(event) => {
        event.stopPropagation(); // The desk would take the keyboard back from the editor.
        goTo({ tab: "code", path, line });
      }}
    >
      {say("place", path.replace(/^game\//, ""), line)} →
    </button>
  );
}
