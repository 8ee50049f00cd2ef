// Events wait here until the game's next frame takes them.
const encoder = new TextEncoder();
const events = [];
let schedule = () => {};

export function start(scheduleFrame) {
  schedule = scheduleFrame;
}

export function wake() {
  schedule();
}

export function send(kind, payload = "") {
  const [head, body] = [`${kind}\n`, payload].map((part) => (typeof part === "string" ? encoder.encode(part) : part));
  const event = new Uint8Array(head.length + body.length);
  event.set(head);
  event.set(body, head.length);
  events.push(event);
  wake();
}

export function tell(key, value = "") {
  send("tell", `${key}\n${value}`);
}

export function nextEvent() {
  return events.shift();
}
