import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../language";

const say = words({ cancel: ["Lascia stare", "Never mind"], close: ["Chiudi", "Close"] });

interface Props {
  title: string;
  /** Without it, the dialog cannot be left. */
  onClose?: () => void;
  /** Whether there is nothing to decide. */
  tells?: boolean;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Dialog({ title, onClose, tells, buttons, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current!;
    shown.showModal();
    return () => shown.close(); // This gives the keyboard back to the button that opened it.
  }, [title]);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      closedby={onClose ? "closerequest" : "none"}
      onKeyDown={(event) => event.stopPropagation()} // No key is for what lies behind it.
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
    >
      <div class="stack">
        <h2>{title}</h2>
        {children}
        <div class="row">
          {buttons}
          {onClose && <button onClick={onClose}>{say(tells ? "close" : "cancel")}</button>}
        </div>
      </div>
    </dialog>
  );
}

export const Waiting = ({ title, onClose }: Props) => (
  <Dialog title={title} onClose={onClose}>
    <progress aria-label={title} />
  </Dialog>
);

export function Names({ heading, names }: { heading: string; names: string[] }) {
  return names.length ? (
    <div>
      <p>{heading}</p>
      <ul class="dialog-names">
        {names.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
    </div>
  ) : null;
}
