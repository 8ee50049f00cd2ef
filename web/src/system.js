// What the browser knows of the device and the player's choices.
import { send } from "./queue.js";

const PREFERENCES = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  calm: matchMedia("(prefers-reduced-motion: reduce)"),
};

let hasAsked = false;
let isFragile = false;

// Asked with the first move, since some browsers put the question to the player.
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  isFragile = !(await navigator.storage?.persist?.().catch(() => false));
  send("system");
}

let wakeLock;

// A browser may refuse, as in its battery saver. The screen then dims as usual.
export function keepScreenOn(isWanted) {
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

export function describeSystem() {
  const safeArea = getComputedStyle(document.getElementById("safe-area"));
  const inset = (side) => parseFloat(safeArea[`padding${side}`]) * devicePixelRatio;
  const facts = {
    density: devicePixelRatio,
    left: inset("Left"),
    top: inset("Top"),
    right: inset("Right"),
    bottom: inset("Bottom"),
    locale: navigator.language,
    offset: -60 * new Date().getTimezoneOffset(),
    text: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    haptics: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    awake: "wakeLock" in navigator,
    fragile: isFragile,
    assisted: true,
  };
  for (const [name, query] of Object.entries(PREFERENCES)) facts[name] = query.matches;
  return Object.entries(facts).map((fact) => fact.join("=")).join(" ");
}

export function watchSystem(onResize) {
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (watchDensity(), onResize()), { once: true });
  };
  watchDensity();
  new ResizeObserver(onResize).observe(canvas);
  for (const query of Object.values(PREFERENCES)) query.addEventListener("change", () => send("system"));
  addEventListener("languagechange", () => send("system"));
  document.addEventListener("visibilitychange", () => {
    send(document.hidden ? "hidden" : "shown");
    // A hidden page gets no more animation frames, and the game must stop its clock now.
    if (document.hidden) wasm_exports.frame();
  });
}
