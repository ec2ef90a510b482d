// Short sounds, made from tones and noise.

/** @import {Outcome} from "./types.js" */
import { byId, set } from "./dom.js";
import { recall, remember } from "./shelf.js";

/** @typedef {"turn" | "miss" | "hit" | "sunk"} Sound */
/**
 * A tone that slides from one pitch to another, or noise below a pitch that does. Times are seconds.
 * @typedef {[voice: OscillatorType | "noise", from: number, to: number, start: number, length: number]} Note
 */

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  turn: [
    ["sine", 660, 660, 0.35, 0.14],
    ["sine", 880, 880, 0.47, 0.25],
  ],
  miss: [
    ["sine", 520, 180, 0, 0.12],
    ["noise", 2400, 700, 0.04, 0.25],
  ],
  hit: [
    ["triangle", 150, 50, 0, 0.3],
    ["noise", 1200, 120, 0, 0.35],
  ],
  sunk: [
    ["noise", 1500, 80, 0, 0.8],
    ["triangle", 220, 40, 0.1, 0.8],
  ],
};
const VOLUME = 0.25;

/** @type {AudioContext | undefined} */
let audio;
const isMuted = () => recall("muted") === "yes";

/** @returns {void} */
export function offerSound() {
  const toggle = byId("mute");
  const show = () => set(toggle, { "aria-pressed": String(isMuted()) });
  toggle.addEventListener("click", () => {
    remember("muted", isMuted() ? "" : "yes");
    show();
  });
  show();
  // A browser makes no sound until the player has done something.
  const wake = () => {
    if (!isMuted() && "AudioContext" in window)
      (audio ??= new AudioContext()).resume().catch(() => {});
  };
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
}

/**
 * @param {Outcome[]} outcomes Those of one move.
 * @returns {Sound} That of the best.
 */
export function soundOf(outcomes) {
  if (outcomes.every((outcome) => outcome === "miss")) return "miss";
  return outcomes.some((outcome) => outcome !== "miss" && "sunk" in outcome) ? "sunk" : "hit";
}

/**
 * @param {Sound} sound
 * @returns {void}
 */
export function play(sound) {
  if (audio && !isMuted()) for (const note of SOUNDS[sound]) playNote(audio, note);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 * @returns {void}
 */
function playNote(audio, [voice, from, to, delay, length]) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
  const source =
    voice === "noise" ? noise(audio, length) : new OscillatorNode(audio, { type: voice });
  const [filter, volume] = [new BiquadFilterNode(audio, { frequency: 4000 }), new GainNode(audio)];
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 * @returns {AudioBufferSourceNode}
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
