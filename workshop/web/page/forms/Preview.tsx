// What the game draws of the open item, and what it finds wrong with it.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { language, words } from "../language";
import { Oled } from "../shell/Oled";
import { goTo, place } from "../shell/place";
import { SlipLink } from "../shell/SlipLink";
import type { Slip } from "../slips/slip";
import { slips } from "../slips/slips";
import { hasUnsaved } from "../work/unsaved";

const say = words({
  undrawn: [
    "Non riesco a disegnarlo: manca un disegno del gioco.",
    "I cannot draw it: one of the game's pictures is missing.",
  ],
  apart: ["Da un'altra parte:", "Somewhere else:"],
  broken: [
    "In questo file c'è un errore. Prima correggilo, poi torna qui.",
    "This file has a mistake in it. Fix it first, and then come back.",
  ],
});

const MOST_TOLD = 2;

/** It has no pages if a picture or a text that it is drawn with cannot be read. */
export interface Drawn {
  pages?: string;
  slip?: Slip;
  warnings: string[];
}

type PreviewProps = { drawn: Drawn; label: string; children?: ComponentChildren };

export function Preview({ drawn, label, children }: PreviewProps) {
  if (drawn.slip) return <Told slip={drawn.slip} />;
  if (!drawn.pages) return <p class="notice">{say("undrawn")}</p>;
  return (
    <div class="form-screen">
      <Oled pages={drawn.pages} label={label} />
      {children}
    </div>
  );
}

/** The warnings come with each key. The checks of the whole file come later, and may repeat them. */
export function Verdict(props: {
  path: string;
  lines: number[];
  warnings: string[];
  praise: string;
}) {
  const warnings = [...new Set(props.warnings)];
  const praise = !hasUnsaved() && props.praise; // It is of what was saved, not of what is typed.
  return (
    <div class="stack" role="status">
      {warnings.slice(0, MOST_TOLD).map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      {!warnings.length && praise && <p class="form-praise">✓ {praise}</p>}
      {!warnings.length && <SlipsIn path={props.path} lines={props.lines} />}
    </div>
  );
}

/**
 * Tells the page what an editor has opened by itself. Otherwise the page would repeat that file's
 * slips, and a line that was asked for would soon be another item's.
 */
export function useOpenFile(path: string, name?: string): void {
  const asked = place.value;
  useEffect(() => {
    const isKnown = asked.path === path && asked.name === name;
    if (place.value === asked && !isKnown) goTo({ ...asked, path, name });
  }, [asked, path, name]);
}

/** `lines` are those of the open item. */
export function SlipsIn({ path, lines }: { path: string; lines: number[] }) {
  const found = slips.value.filter((slip) => slip.path === path);
  const apart = (slip: Slip) => !lines.includes(slip.line);
  return found
    .sort((one, other) => +apart(one) - +apart(other))
    .slice(0, MOST_TOLD)
    .map((slip) =>
      apart(slip) ? <Told slip={slip} apart /> : <p class="notice">{slip.words[language.value]}</p>,
    );
}

export function Told({ slip, apart }: { slip: Slip; apart?: boolean }) {
  return (
    <div class="notice">
      <p>
        {apart && <b>{say("apart")}</b>} {slip.words[language.value]}
      </p>
      <SlipLink slip={slip} />
    </div>
  );
}

/** In place of an editor, which could only make such a file worse. */
export function Broken({ slip }: { slip: Slip }) {
  return (
    <div class="stack" role="alert">
      <h2>{say("broken")}</h2>
      <Told slip={slip} />
    </div>
  );
}
