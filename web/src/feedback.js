// Sound and vibration.
const LINGER_SECONDS = 1.5;
const BUZZ_MILLISECONDS = [0, 8, 18, 35];

let context;
let limiter;
let quiet;
let busyUntil = 0;

// Browsers allow neither before the player has touched the page.
const mayDisturb = () => navigator.userActivation?.hasBeenActive ?? true;

// A running context keeps the audio thread awake, so it is suspended in silence.
function stayAwake(seconds) {
  context.resume().catch(() => {});
  busyUntil = Math.max(busyUntil, performance.now() + 1000 * (seconds + LINGER_SECONDS));
  clearTimeout(quiet);
  quiet = setTimeout(() => context.suspend().catch(() => {}), busyUntil - performance.now());
}

// Safari wakes a context only during a gesture.
export function unlockSound() {
  if (context?.state === "suspended") stayAwake(0);
}

// The bytes are 32-bit floats: the sample rate, then the samples.
export function playSound(bytes) {
  if (!mayDisturb()) return;
  try {
    context ??= new AudioContext();
  } catch {
    return;
  }
  if (!limiter) (limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 })).connect(context.destination);
  const floats = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: floats.length - 1, sampleRate: floats[0] });
  buffer.copyToChannel(floats.subarray(1), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(limiter);
  source.start();
  stayAwake(buffer.duration);
}

export function vibrate(strength) {
  if (mayDisturb()) navigator.vibrate?.(BUZZ_MILLISECONDS[strength]);
}
