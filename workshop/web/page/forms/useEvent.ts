import { useLayoutEffect } from "preact/hooks";

/** Listens on the whole page, for as long as the component is shown. */
export function useEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener);
    return () => document.removeEventListener(name, listener);
  });
}

/** Whether the clipboard's keys are meant for a field or a dialog, and not for the editor. */
export const isForField = ({ target }: Event) =>
  Boolean(document.querySelector("dialog[open]")) ||
  (target instanceof Element && target.matches("input, textarea"));
