// Full screen, and the lock on a phone's orientation. A browser grants the first only soon after a touch or a key, and
// the second only in full screen or to an installed page.
import { send } from "./queue.js";

let wanted = {};

export const canFillScreen = () => Boolean(document.fullscreenEnabled);

export function canLockOrientation() {
  const isAlone = Boolean(document.fullscreenElement) || matchMedia("(display-mode: standalone)").matches;
  return isAlone && navigator.maxTouchPoints > 0 && Boolean(screen.orientation?.lock);
}

// After a refusal, the next touch or key tries again.
function fillScreen() {
  if (wanted.is_full_screen && !document.fullscreenElement) document.documentElement.requestFullscreen().catch(() => {});
}

export function arrangeScreen({ is_full_screen, orientation }) {
  const before = wanted;
  wanted = { is_full_screen, orientation };
  if (is_full_screen !== before.is_full_screen) {
    if (is_full_screen) fillScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  }
  if (orientation !== before.orientation && canLockOrientation()) {
    screen.orientation.lock(orientation === "system" ? "any" : orientation).catch(() => {});
  }
}

export function watchScreen() {
  for (const type of ["pointerup", "keyup"]) addEventListener(type, fillScreen);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) {
      wanted.is_full_screen = false;
      send("LeftFullScreen");
    }
    send("DeviceChanged");
  });
}
