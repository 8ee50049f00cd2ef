// Gamepads. They send no events of their own, so they are read at each refresh while one is connected.
import { send } from "./queue.js";

// A stick that is nearer than this to its middle is at rest. Its noise would otherwise wake the game.
const DEAD_ZONE = 0.25;

let last = "0,0,0";
let isReading = false;

function read() {
  const pads = [...navigator.getGamepads()].filter(Boolean);
  const held = pads.flatMap((pad) => pad.buttons.map(({ pressed }, number) => (pressed && number < 16 ? 1 << number : 0)));
  const buttons = held.reduce((all, button) => all | button, 0);
  const [x, y] = [0, 1].map((axis) => pads.map((pad) => pad.axes[axis]).find((tilt) => Math.abs(tilt) > DEAD_ZONE) ?? 0);
  if (last !== (last = [buttons, x, y].join())) send("Pad", { buttons, x, y });
  isReading = pads.length > 0;
  if (isReading) requestAnimationFrame(read);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => isReading || read());
  if (navigator.getGamepads) read();
}
