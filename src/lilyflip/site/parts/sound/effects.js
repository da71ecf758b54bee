/** The sounds of the pond, made from sine waves as they are needed. */

import { isOn } from "../../shell/storage/settings.js";

/** @typedef {{at: number, pitch: number, to?: number, lasts: number, loud?: number}} Note In seconds and hertz. */

// A pentatonic scale has no two notes that clash.
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only from a tap or a key.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  if (!isOn("sound") || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Note[]} notes */
function play(notes) {
  if (!audio || !isOn("sound") || document.hidden) return;
  for (const { at, pitch, to = pitch, lasts, loud = 0.07 } of notes) {
    const [wave, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + at];
    wave.frequency.setValueAtTime(pitch, start);
    wave.frequency.exponentialRampToValueAtTime(to, start + lasts);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loud, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + lasts);
  }
}

/**
 * A drop of water, and then a rising note for each flip.
 * @param {number} flips
 */
export function playMove(flips) {
  const ripples = SCALE.slice(0, flips).map((pitch, index) => ({
    at: 0.18 + 0.07 * index,
    pitch,
    lasts: 0.16,
    loud: 0.035,
  }));
  play([{ at: 0, pitch: 280, to: 640, lasts: 0.13, loud: 0.13 }, ...ripples]);
}

/** Two low croaks. */
export const playPass = () => play([0.8, 1].map((at) => ({ at, pitch: 260, to: 190, lasts: 0.17, loud: 0.12 })));

/** @param {boolean} isWin Any other end gets a calmer tune, never a sad one. */
export function playEnd(isWin) {
  const tune = isWin ? [523, 659, 784, 1047, 1319] : [659, 587, 523];
  play(tune.map((pitch, index) => ({ at: 0.8 + (isWin ? 0.12 : 0.22) * index, pitch, lasts: 0.7 })));
}
