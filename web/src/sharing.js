// The clipboard, the share sheet and backup files.
import { send, tell } from "./queue.js";

const MAX_BACKUP_BYTES = 64 << 20;

const firstLine = (text) => [text.slice(0, text.indexOf("\n")), text.slice(text.indexOf("\n") + 1)];

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("toast.copied");
  } catch {
    prompt("Quadrille", text.replaceAll("\n", " "));
  }
}

export async function paste() {
  const text = await (navigator.clipboard?.readText?.() ?? Promise.reject()).catch(() => prompt("Quadrille"));
  if (text !== null) send("open", text);
}

export async function share(message) {
  const [text, code] = firstLine(message);
  const url = `${location.origin}${location.pathname}#${code}`;
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (error.name !== "AbortError") await copy(`${text}\n${url}`);
  }
}

export function exportFile(message) {
  const [name, text] = firstLine(message);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function importChosen(file) {
  if (!file) return;
  if (file.size > MAX_BACKUP_BYTES) return tell("import.too-large");
  try {
    send("file", new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    tell("import.failed", error.name);
  }
}

export function importFile() {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.addEventListener("change", () => importChosen(chooser.files[0]));
  chooser.click();
}
