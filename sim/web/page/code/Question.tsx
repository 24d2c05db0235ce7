import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../language";

const say = words({ no: ["Lascia stare", "Never mind"] });

interface Props {
  title: string;
  /** The button that says yes, if there can be one. */
  yes?: string;
  onYes(answers: FormData): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Question({ title, yes, onYes, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="code-question"
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()} // Ctrl+Z is not for the file behind it.
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          dialog.current!.close();
          onYes(new FormData(event.currentTarget));
        }}
      >
        <h2>{title}</h2>
        {children}
        <div class="row">
          <button type="button" onClick={() => dialog.current!.close()}>
            {say("no")}
          </button>
          {yes && <button class="primary">{yes}</button>}
        </div>
      </form>
    </dialog>
  );
}
