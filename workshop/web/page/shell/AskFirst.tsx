// Undo does not outlast a reload, so whatever throws work away asks first, through here.
import { signal } from "@preact/signals";
import { words } from "../language";
import { Dialog } from "./Dialog";

const say = words({
  sure: ["Elimino «{}»?", "Delete “{}”?"],
  forGood: ["Dopo potresti non riaverlo più.", "You may not be able to get it back."],
  yes: ["Sì, elimina", "Yes, delete it"],
});

interface Question {
  title: string;
  why: string;
  yes: string;
  then(): void;
}

const asked = signal<Question | undefined>(undefined);

export const askFirst = (question: Question) => void (asked.value = question);

/** `name` is what the child calls the thing. `then` runs only after a yes. */
export const askToDelete = (name: string, then: () => void) =>
  askFirst({ title: say("sure", name), why: say("forGood"), yes: say("yes"), then });

export function AskFirst() {
  const question = asked.value;
  if (!question) return null;
  const close = () => void (asked.value = undefined);
  const agree = () => {
    close();
    question.then();
  };
  return (
    <Dialog
      title={question.title}
      onClose={close}
      buttons={
        <button class="danger" onClick={agree}>
          {question.yes}
        </button>
      }
    >
      {/* With the focus on the button, an Enter that is held a moment would say yes. */}
      <p tabIndex={-1} autofocus class="ask-first">
        {question.why}
      </p>
    </Dialog>
  );
}
