// Sound and vibration.
const LINGER_MILLISECONDS = 1500;
const BUZZ_MILLISECONDS = [0, 8, 18, 35];
// The pieces of a stream that wait their turn, which is how long the page may be busy before there is a gap.
const CHUNKS_AHEAD = 3;
// A chunk that started late would overlap the next, with a click.
const LEAD_SECONDS = 0.01;

const streams = new Set();
let context;
let limiter;
let quiet;

// Browsers allow neither before the player has touched the page.
const mayDisturb = () => navigator.userActivation?.hasBeenActive ?? true;

// A running context keeps the audio thread awake, so it is suspended in silence.
function stayAwake() {
  context.resume().catch(() => {});
  clearTimeout(quiet);
  if (streams.size === 0) quiet = setTimeout(() => context.suspend().catch(() => {}), LINGER_MILLISECONDS);
}

// Safari wakes a context only during a gesture.
export function unlockSound() {
  if (context && context.state !== "running") stayAwake();
}

// At any other rate the chunks would be resampled one by one, and their joins would click.
function openContext(sampleRate) {
  try {
    context ??= new AudioContext({ sampleRate });
  } catch {
    return false;
  }
  if (!limiter) {
    limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
    limiter.connect(context.destination);
  }
  return true;
}

// Plays a stream to its end. Each chunk that ends fetches another from src/platform/audio/web.rs.
function pump({ stream, rate, chunk }) {
  let nextSample = 0;
  let waiting = 0;

  function queueChunk() {
    const address = wasm_exports.quadrille_samples(stream);
    if (address === 0) return false;
    const buffer = new AudioBuffer({ length: chunk, sampleRate: rate });
    buffer.copyToChannel(new Float32Array(wasm_memory.buffer, address, chunk), 0);
    if (nextSample <= context.currentTime * rate) {
      nextSample = Math.ceil((context.currentTime + context.baseLatency + LEAD_SECONDS) * rate);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(limiter);
    source.onended = () => {
      waiting--;
      refill();
    };
    source.start(nextSample / rate);
    nextSample += chunk;
    return true;
  }

  function refill() {
    while (waiting < CHUNKS_AHEAD && queueChunk()) waiting++;
    if (waiting > 0) return;
    streams.delete(stream);
    stayAwake();
  }

  refill();
}

export function playSound(sound) {
  if (!mayDisturb() || !openContext(sound.rate)) return wasm_exports.quadrille_drop_stream(sound.stream);
  if (!streams.has(sound.stream)) {
    streams.add(sound.stream);
    // The frame that asked is drawn first.
    setTimeout(pump, 0, sound);
  }
  stayAwake();
}

export function vibrate(strength) {
  if (mayDisturb()) navigator.vibrate?.(BUZZ_MILLISECONDS[strength]);
}
