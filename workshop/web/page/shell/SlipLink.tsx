import { words } from "../language";
import { startReaders } from "../python/readers";
import type { Slip } from "../slips/slip";
import { editorOf } from "./editorOf";
import { goTo } from "./place";

const say = words({ place: ["{}, riga {}", "{}, line {}"] });

/** `inCode` is for an editor that has the place open already, and cannot mend it. */
export function SlipLink({ slip: { path, line }, inCode }: { slip: Slip; inCode?: boolean }) {
  if (!path) return null;
  return (
    <button
      onClick={(event) => {
        event.stopPropagation(); // The desk would take the keyboard back from the editor.
        if (inCode) goTo({ tab: "code", path, line });
        else void startReaders().then(() => goTo({ tab: editorOf(path, line), path, line }));
      }}
    >
      {say("place", path.replace(/^game\//, ""), line)} →
    </button>
  );
}
