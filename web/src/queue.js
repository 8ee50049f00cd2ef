// Events wait here until the game's next frame takes them.
import { reply, variant } from "./protocol.js";

const events = [];
let schedule = () => {};
let isHeld = false;

export function start(scheduleFrame) {
  schedule = scheduleFrame;
}

export function wake() {
  schedule();
}

// The name and the fields are those of a HostEvent.
export function send(name, fields, attached) {
  events.push(reply(variant(name, fields), attached));
  wake();
}

export function holdEventsUntil(promise) {
  isHeld = true;
  promise.catch(() => {}).then(() => ((isHeld = false), wake()));
}

export function nextEvent() {
  return isHeld ? undefined : events.shift();
}
