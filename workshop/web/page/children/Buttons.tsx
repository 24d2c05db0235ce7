// The one tap that opens another child's work, or starts anew.
import { language, words } from "../language";
import { changedAt, nicknameOf, startNewChild } from "./children";
import { reloadFor } from "./tab";

const say = words({ new: ["Comincio il mio", "Start my own work"] });

/** When they last worked, which helps a child who has forgotten their nickname. */
export function lastWorked(child: number): string {
  const how = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return changedAt(child) ? new Date(changedAt(child)).toLocaleString(language.value, how) : "";
}

export const ChildButton = ({ child }: { child: number }) => (
  <button class="children-child" onClick={() => reloadFor(child)}>
    {nicknameOf(child)} <small>{lastWorked(child)}</small>
  </button>
);

export const NewChildButton = () => <button onClick={startNewChild}>+ {say("new")}</button>;
