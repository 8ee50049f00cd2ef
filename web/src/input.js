// Pointers, keys, pastes and drops.
import { unlockSound } from "./feedback.js";
import { send } from "./queue.js";
import { importChosen } from "./sharing.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Escape: "back" };
const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "cancel" };
// A click this soon after a pointer was that pointer's. Any other comes from a key or a screen reader.
const ECHO_MILLISECONDS = 500;

function place(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return `${((event.clientX - left) * canvas.width) / width} ${((event.clientY - top) * canvas.height) / height}`;
}

// The letter or digit that a US keyboard has in a key's place.
function placeOf({ code = "" }) {
  const [, area, name] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  return area === "Numpad" ? `keypad${name}` : (name?.toLowerCase() ?? "none");
}

// Nothing for the keys that are the browser's: Tab, Enter on a real button, and every command but undo and redo.
function nameOf(event) {
  const typed = event.key?.length === 1 ? event.key : undefined;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[ -~]$/.test(typed) ? typed.toLowerCase() : placeOf(event);
    return letter === "z" || letter === "y" ? letter : undefined;
  }
  if (event.key === "Enter" || event.key === " ") return event.target.tagName === "BUTTON" && !event.repeat ? undefined : "enter";
  return KEYS[event.key] ?? typed ?? (placeOf(event) === "none" ? undefined : "none");
}

export function listen(game) {
  let lastPointer = -Infinity;
  for (const [type, phase] of Object.entries(PHASES)) {
    game.addEventListener(type, (event) => {
      if (event.button > 0) return;
      if (phase === "down") game.setPointerCapture(event.pointerId);
      if (phase !== "move") lastPointer = event.timeStamp;
      if (phase === "up") unlockSound();
      send(phase, `${event.pointerType === "touch" ? event.pointerId >>> 0 : "mouse"} ${place(event)}`);
    });
  }
  // This keeps a press from moving the keyboard's focus.
  game.addEventListener("mousedown", (event) => event.preventDefault());
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  game.addEventListener("click", ({ target, detail, timeStamp }) => {
    const isEcho = detail > 0 && timeStamp - lastPointer < ECHO_MILLISECONDS;
    if (target.dataset.id && !isEcho) send("activate", target.dataset.id);
  });
  game.addEventListener("focusin", ({ target }) => target.dataset.id && send("focus", target.dataset.id));
  game.addEventListener("wheel", (event) => {
    event.preventDefault();
    send("wheel", `${place(event)} ${event.deltaY / (event.deltaMode ? 3 : 100)}`);
  }, { passive: false });
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!name) return;
    event.preventDefault();
    const flags = { command: event.ctrlKey || event.metaKey, shift: event.shiftKey, held: event.repeat };
    send("key", [name, placeOf(event), ...Object.keys(flags).filter((flag) => flags[flag])].join(" "));
  });
  addEventListener("paste", (event) => send("open", event.clipboardData.getData("text")));
  window.ondrop = (event) => {
    event.preventDefault();
    importChosen(event.dataTransfer.files[0]);
  };
}
