// Piezos, as square waves.
import { signal } from "@preact/signals";
import { store, stored } from "../storage";

const VOLUME = 0.05;
let audio: AudioContext | undefined;

export const soundOn = signal(stored("sound") !== "off");

export function switchSound(on: boolean): void {
  soundOn.value = on;
  store("sound", on ? "on" : "off");
}

// A browser stays silent until somebody has pressed something.
for (const kind of ["keydown", "pointerup", "pointerdown"]) {
  addEventListener(kind, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

export class Piezo {
  private voice?: { pitch: AudioParam; volume: AudioParam };

  /** Sounds from `inMs` from now until the next tone. 0 hertz is silence. */
  tone(hertz: number, inMs = 0): void {
    if (audio?.state !== "running") return;
    if (!this.voice) {
      const wave = new OscillatorNode(audio, { type: "square" });
      const gain = new GainNode(audio, { gain: 0 });
      wave.connect(gain).connect(audio.destination);
      wave.start();
      this.voice = { pitch: wave.frequency, volume: gain.gain };
    }
    const when = audio.currentTime + inMs / 1000;
    if (hertz) this.voice.pitch.setValueAtTime(hertz, when);
    this.voice.volume.setValueAtTime(hertz && VOLUME, when);
  }

  /** Also forgets the tones that were still to come. */
  hush(): void {
    this.voice?.pitch.cancelScheduledValues(0);
    this.voice?.volume.cancelScheduledValues(0);
    this.voice?.volume.setValueAtTime(0, audio!.currentTime);
  }
}
