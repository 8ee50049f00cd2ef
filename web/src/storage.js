// Files in localStorage, which is written before the call returns, so a closed tab loses nothing.
//
// A file is a row of chunks, so that adding a line costs the same however long the file is. Its own key holds a
// generation and the number of chunks, and is written last: that makes every change all or nothing.
import { askToPersist } from "./system.js";

const PREFIX = "quadrille/";
const CHUNK = 2048;

const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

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
const endsWith = (file, ending) => (chunk(file, file.count - 2) + chunk(file, file.count - 1)).endsWith(ending);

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

// Each gives the text of its reply, or nothing for no.
const operations = {
  list() {
    const names = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !key.includes("/", PREFIX.length));
    return names.map((key) => key.slice(PREFIX.length)).join("\n");
  },
  read(name) {
    const file = open(name);
    return file && Array.from({ length: file.count }, (_, index) => chunk(file, index)).join("");
  },
  append(name, ending, text) {
    const file = open(name);
    if (!file || !endsWith(file, ending)) return undefined;
    const last = chunk(file, file.count - 1) + text;
    if (last.length <= CHUNK) localStorage.setItem(chunkKey(file, file.count - 1), last);
    else addChunks(file, text);
    if (text.startsWith("play")) askToPersist();
    return "";
  },
  replace(name, ending, text) {
    const old = open(name);
    if (old ? ending === undefined || !endsWith(old, ending) : ending !== undefined) return undefined;
    addChunks({ name, generation: old?.generation === "a" ? "b" : "a", count: 0 }, text);
    if (old) dropChunks(old);
    return "";
  },
  remove(name) {
    const file = open(name);
    localStorage.removeItem(PREFIX + name);
    if (file) dropChunks(file);
    return "";
  },
};

// A request is the name and the ending's length on one line, then the ending, then the bytes to write.
function serve(operation, request) {
  const [, name, length, rest] = /^(\S*) (\S+)\n(.*)$/s.exec(toText(request));
  try {
    const reply = operation(name, length < 0 ? undefined : rest.slice(0, length), rest.slice(Math.max(0, length)));
    return toBytes(reply === undefined ? "n" : `y${reply}`);
  } catch (error) {
    return toBytes(`!${error.name}`);
  }
}

export const files = Object.fromEntries(
  Object.entries(operations).map(([command, operation]) => [command, (request) => serve(operation, request)]),
);
