// Files in localStorage, which is written before the call returns, so a closed tab loses nothing.
//
// A file is a row of chunks, so that adding a line costs the same however long the file is. Its own key holds a
// generation and the number of chunks, and is written last: that makes every change all or nothing.
import { dispatch, reply, variant } from "./protocol.js";
import { send } from "./queue.js";
import { askToPersist } from "./system.js";

const PREFIX = "quadrille/";
const CHUNK = 2048;

function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function toText(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return text;
}

function open(name) {
  const [generation, count] = localStorage.getItem(PREFIX + name)?.split(" ") ?? [];
  return generation === undefined ? undefined : { name, generation, count: Math.min(Number(count) || 0, 1e5) };
}

const chunkKey = (file, index) => `${PREFIX}${file.name}/${file.generation}/${index}`;
const chunk = (file, index) => localStorage.getItem(chunkKey(file, index)) ?? "";
const chunks = (file) => Array.from({ length: file.count }, (_, index) => chunk(file, index));

function endsWith(file, bytes) {
  const ending = toText(Uint8Array.from(bytes));
  const last = chunk(file, file.count - 1);
  return (last.length < ending.length ? chunk(file, file.count - 2) + last : last).endsWith(ending);
}

function dropChunks(file, from = 0) {
  for (let index = from; index < file.count; index++) localStorage.removeItem(chunkKey(file, index));
}

function addChunks(file, text) {
  const grown = { ...file };
  try {
    for (let i = 0; i < text.length; i += CHUNK) localStorage.setItem(chunkKey(file, grown.count++), text.slice(i, i + CHUNK));
    localStorage.setItem(PREFIX + file.name, `${file.generation} ${grown.count}`);
  } catch (error) {
    dropChunks(grown, file.count);
    throw error;
  }
}

const NO = reply("No");
const YES = reply("Yes");

// Each gets the fields of its FileRequest, and what is to be written.
const operations = {
  List() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !key.includes("/", PREFIX.length));
    const length = (file) => chunks(file).reduce((sum, text) => sum + text.length, 0);
    const files = keys.map((key) => open(key.slice(PREFIX.length))).map((file) => [file.name, length(file)]);
    return reply(variant("Listed", { files }));
  },
  Read({ name }) {
    const file = open(name);
    return file ? reply("Yes", toBytes(chunks(file).join(""))) : NO;
  },
  EndsWith({ name, ending }) {
    const file = open(name);
    return file && endsWith(file, ending) ? YES : NO;
  },
  Append({ name, ending }, text) {
    const file = open(name);
    if (!file || !endsWith(file, ending)) return NO;
    const last = chunk(file, file.count - 1) + text;
    if (last.length <= CHUNK) localStorage.setItem(chunkKey(file, file.count - 1), last);
    else addChunks(file, text);
    if (text.startsWith("play")) askToPersist();
    return YES;
  },
  Replace({ name, ending }, text) {
    const old = open(name);
    const isExpected = ending ? old && endsWith(old, ending) : !old;
    if (!isExpected) return NO;
    addChunks({ name, generation: old?.generation === "a" ? "b" : "a", count: 0 }, text);
    if (old) dropChunks(old);
    return YES;
  },
  Remove({ name, ending }) {
    const file = open(name);
    if (!file || !endsWith(file, ending)) return NO;
    localStorage.removeItem(PREFIX + name);
    dropChunks(file);
    return YES;
  },
};

// Another tab has changed a game or a result. That matters at once only to a tab that is on show beside it.
export function watchStorage() {
  let quiet;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX) || document.hidden) return;
    // One change is several keys.
    clearTimeout(quiet);
    quiet = setTimeout(() => send("StorageChanged"), 100);
  });
}

export function serveStorage({ request }, bytes) {
  try {
    return dispatch(operations, request, toText(bytes));
  } catch (error) {
    return reply(error.name === "QuotaExceededError" ? "Full" : variant("Failed", { reason: error.name }));
  }
}
