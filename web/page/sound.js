// Plays WAV files through Web Audio. Where that fails, the game is silent.

/** A running audio context keeps a core awake even in silence. */
const REST_AFTER_MILLIS = 3000;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;
/** By a hash of the file. @type {Map<number, Promise<AudioBuffer>>} */
const decoded = new Map();

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function stayAwake(audio, seconds) {
  audio.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend().catch(() => {}), seconds * 1000 + REST_AFTER_MILLIS);
}

/** @param {Uint8Array} wav A view of the game's memory, good only until the first `await`. */
export async function playSound(wav) {
  // Before the first press a browser refuses sound, and logs a warning.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    context ??= new AudioContext();
    const hash = wav.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), wav.length);
    const sound = decoded.get(hash) ?? context.decodeAudioData(wav.slice().buffer);
    decoded.set(hash, sound);
    const buffer = await sound;
    stayAwake(context, buffer.duration);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  } catch {
    // No sound device, or a format that this browser lacks.
  }
}

// Safari resumes sound only inside a gesture, and the game's frame comes just after it.
addEventListener("pointerup", () => context?.state === "suspended" && stayAwake(context, 0), true);
