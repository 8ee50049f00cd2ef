// Runs the coach and the dealers in a Worker. src/platform/worker.rs is the game's side of both ends.
import { arrivalOf } from "./bundles.js";
import { reply } from "./protocol.js";

// The game's own module is built for size, so that it starts soon. It thinks only until this one, built for speed, has come.
const QUICK_MODULE = "code/mind.wasm";

// This runs in the Worker, as text, so it can use nothing outside itself.
function think() {
  const inbox = [];
  const pause = new MessageChannel();
  let game;
  let isAwake = false;

  function start(code) {
    const module = code instanceof WebAssembly.Module ? code : new WebAssembly.Module(code);
    const bytes = (pointer, length) => new Uint8Array(game.memory.buffer, pointer, length);
    let answer;
    // The mind never draws, so the rest of the module's imports need only exist.
    const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
    env.quadrille_time = () => performance.now() / 1000;
    env.quadrille_reply = (pointer) => bytes(pointer, answer.length).set(answer);
    env.quadrille_call = (command, commandLength, attached, attachedLength) => {
      const name = JSON.parse(new TextDecoder().decode(bytes(command, commandLength)));
      answer = (name === "SendThought" ? postMessage(bytes(attached, attachedLength).slice()) : inbox.shift()) ?? [];
      return answer.length;
    };
    game = new WebAssembly.Instance(module, { env }).exports;
  }

  // A message to itself lets the page's messages in between two slices, without a timer's delay.
  const wake = () => pause.port2.postMessage(null);
  pause.port1.onmessage = () => (isAwake = game.quadrille_think()) && wake();
  addEventListener("message", ({ data }) => {
    if (!game) return start(data);
    inbox.push(data);
    if (!isAwake) wake();
    isAwake = true;
  });
}

const answers = [];
let ownModule;
let onFailure;
let worker;
let quickWorker;

// A Worker needs no file of its own, so it starts offline too.
function startWorker(code) {
  const started = new Worker(URL.createObjectURL(new Blob([`(${think})()`], { type: "text/javascript" })));
  started.onmessage = ({ data }) => answers.push(data);
  started.onerror = onFailure;
  started.postMessage(code);
  return started;
}

// Starting a Worker takes longer than a frame, so the quick one does not wait for a question.
export async function prepareThinking(module, fail) {
  [ownModule, onFailure] = [module, fail];
  quickWorker = startWorker(await arrivalOf(QUICK_MODULE));
}

export function renewMind() {
  if (!quickWorker || worker === quickWorker) return reply(false);
  worker?.terminate();
  worker = quickWorker;
  return reply(true);
}

export function sendThought(fields, attached) {
  worker ??= startWorker(ownModule);
  worker.postMessage(attached.slice());
}

export const nextThought = () => answers.shift();
