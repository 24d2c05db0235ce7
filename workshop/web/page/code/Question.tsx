import type { ComponentChildren } from "preact";
import { Dialog } from "../shell/Dialog";

interface Props {
  title: string;
  /** The button that says yes, if there can be one. */
  yes?: string;
  onYes(answers: FormData): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Question({ title, yes, onYes, onClose, children }: Props) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    onClose();
    onYes(new FormData(event.currentTarget as HTMLFormElement));
  }
  const button = yes && (
    <button class="primary" form="code-question">
      {yes}
    </button>
  );
  return (
    <Dialog title={title} onClose={onClose} buttons={button}>
      <form id="code-question" class="stack" onSubmit={onSubmit}>
        {children}
      </form>
    </Dialog>
  );
}
