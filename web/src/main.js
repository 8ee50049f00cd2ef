// Starts the game and answers its calls. docs/platforms.md lists the commands and events.
import { playSound, vibrate } from "./feedback.js";
import { listen } from "./input.js";
import { announce, mirror } from "./mirror.js";
import { followGame, watchAddress } from "./navigation.js";
import { nextEvent, send, start, wake } from "./queue.js";
import { copy, exportFile, importFile, paste, share } from "./sharing.js";
import { files, watchStorage } from "./storage.js";
import { describeSystem, keepScreenOn, watchSystem } from "./system.js";

// These are needed when the game itself cannot run, so they cannot come from its string files.
const IS_CHINESE = navigator.language.startsWith("zh");
const NO_WEBGL = IS_CHINESE
  ? "Quadrille 需要 WebGL 2。"
  : "Quadrille needs WebGL 2, which this browser lacks or has turned off.";
const STOPPED = IS_CHINESE
  ? "Quadrille 已停止，請重新載入。"
  : "Quadrille has stopped. Your games are saved: reload the page to go on.";

const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
const element = (id) => document.getElementById(id);
let alarm;
let hasStopped = false;

function stop(message) {
  if (hasStopped) return;
  hasStopped = true;
  element("message").textContent = message;
  element("loading").hidden = true;
  element("notice").hidden = false;
  element("controls").replaceChildren();
}

function present(state) {
  const [delay, background, canGoBack, game, language, , , , , keepsScreenOn] = state.split(" ");
  clearTimeout(alarm);
  if (delay >= 0) alarm = setTimeout(wake, Number(delay));
  document.querySelector("meta[name=theme-color]").content = document.body.style.background = background;
  document.documentElement.lang = language;
  element("notice").hidden = !hasStopped;
  keepScreenOn(keepsScreenOn === "true");
  followGame(canGoBack === "true", game);
}

const textCommands = {
  system: describeSystem,
  entropy: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  frame: present,
  controls: mirror,
  announce,
  haptic: vibrate,
  share,
  copy,
  paste,
  export: exportFile,
  import: importFile,
  leave() {},
  redrawn() {},
  crash(report) {
    console.error(report);
    stop(report.split("\n")[0]);
  },
};
const byteCommands = { event: nextEvent, sound: playSound, ...files };

function register({ env }) {
  const bytes = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
  let reply;
  env.quadrille_time = () => performance.now() / 1000;
  env.quadrille_reply = (pointer) => bytes(pointer, reply.length).set(reply);
  env.quadrille_call = (name, nameLength, pointer, length) => {
    const [command, argument] = [decoder.decode(bytes(name, nameLength)), bytes(pointer, length)];
    const result = command in byteCommands ? byteCommands[command](argument) : textCommands[command](decoder.decode(argument));
    reply = result instanceof Uint8Array ? result : encoder.encode(typeof result === "string" ? result : "");
    return reply.length;
  };
}

function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  [canvas.width, canvas.height] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  wasm_exports.resize(canvas.width, canvas.height);
  send("system");
  // Resizing blanks the canvas, and waiting for the next frame would show that.
  if (!hasStopped) wasm_exports.frame();
}

async function main() {
  // The first request for a context sets its attributes, so this comes before miniquad's.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })) return stop(NO_WEBGL);
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  // Macroquad cannot make its GL objects again. Every move is saved, and the address names the game.
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  register(importObject);
  const response = await fetch("quadrille.wasm");
  // Not every static host gives the type that streaming asks for.
  const typed = new Response(response.body, { status: response.status, headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(typed, importObject);
  [window.wasm_memory, window.wasm_exports] = [instance.exports.memory, instance.exports];
  watchAddress();
  wasm_exports.main();
  window.onresize = null;
  start(() => hasStopped || importObject.env.sapp_schedule_update());
  listen(element("game"));
  watchSystem(fitCanvas);
  watchStorage();
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop(STOPPED));
  // Without a worker the game still plays, only not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

main().catch((error) => {
  console.error(error);
  stop(STOPPED);
});
