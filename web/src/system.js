// What the browser knows of the device and the player's choices.
import { send } from "./queue.js";
import { canFillScreen, canLockOrientation } from "./screen.js";

const PREFERENCES = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  high_contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  reduced_motion: matchMedia("(prefers-reduced-motion: reduce)"),
};

let hasAsked = false;
let isFragile = false;

// Asked with the first move, since some browsers put the question to the player.
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  isFragile = !(await navigator.storage?.persist?.().catch(() => false));
  send("DeviceChanged");
}

let wakeLock;
let isLockWanted = false;

// WebKit refuses a lock that follows no gesture, so after a refusal the next one tries again.
function lockScreen() {
  if (!isLockWanted || wakeLock) return;
  const request = navigator.wakeLock?.request("screen").catch(() => void (wakeLock === request && (wakeLock = undefined)));
  wakeLock = request;
}

export function keepScreenOn(isWanted) {
  if (isWanted === isLockWanted) return;
  isLockWanted = isWanted;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = undefined;
  lockScreen();
}

export function describeSystem() {
  const safeArea = getComputedStyle(document.getElementById("safe-area"));
  const inset = (side) => parseFloat(safeArea[`padding${side}`]) * devicePixelRatio || 0;
  const device = {
    density: devicePixelRatio,
    insets: ["Left", "Top", "Right", "Bottom"].map(inset),
    locale: navigator.languages?.join() || (navigator.language ?? ""),
    utc_offset: Math.round(-60 * new Date().getTimezoneOffset()),
    text_scale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1,
    has_haptics: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    can_keep_screen_on: "wakeLock" in navigator,
    can_fill_screen: canFillScreen(),
    can_lock_orientation: canLockOrientation(),
    storage_is_fragile: isFragile,
    // Only Safari has this property, and a Mac has no touch screen.
    is_ios_tab: navigator.standalone === false && navigator.maxTouchPoints > 0,
    is_assisted: true,
    address: location.origin + location.pathname,
  };
  for (const [name, query] of Object.entries(PREFERENCES)) device[name] = query.matches;
  return device;
}

export function watchSystem(onResize) {
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (watchDensity(), onResize()), { once: true });
  };
  watchDensity();
  new ResizeObserver(onResize).observe(canvas);
  for (const query of Object.values(PREFERENCES)) query.addEventListener("change", () => send("DeviceChanged"));
  addEventListener("pointerup", lockScreen);
  addEventListener("languagechange", () => send("DeviceChanged"));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("Hidden");
    else send("Shown");
    // A hidden page gets no more animation frames, and the game must stop its clock now.
    if (document.hidden) wasm_exports.frame();
  });
}
