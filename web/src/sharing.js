// The clipboard, the share sheet and backup files.
import { checkRoom } from "./database.js";
import { send } from "./queue.js";

const MAX_BACKUP_BYTES = 512 << 20;

async function copy(text, onRefusal = () => prompt("Quadrille", text.replaceAll("\n", " "))) {
  try {
    await navigator.clipboard.writeText(text);
    send("Copied");
  } catch {
    onRefusal();
  }
}

export async function paste() {
  const text = await (navigator.clipboard?.readText?.() ?? Promise.reject()).catch(() => prompt("Quadrille"));
  if (text !== null) send("Open", { text });
}

export async function share({ text, link: url }) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (error.name !== "AbortError") await copy(`${text}\n${url}`);
  }
}

// An app's own web view, as in a chat, may drop a download without a word. Android marks one, and on iOS it is what
// does not call itself Safari.
const isWebView = () => /; wv\)|Mobile\/(?!.*Safari)/.test(navigator.userAgent);

async function handOver(file) {
  if (!navigator.canShare?.({ files: [file] })) return copy(await file.text(), () => send("ExportFailed"));
  try {
    await navigator.share({ files: [file] });
    send("Exported");
  } catch (error) {
    if (error.name !== "AbortError") send("ExportFailed");
  }
}

export function exportFile({ name }, contents) {
  const file = new File([contents], name, { type: "text/plain" });
  if (isWebView()) return handOver(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function importChosen(file) {
  if (!file) return;
  if (file.size > MAX_BACKUP_BYTES) return send("ImportTooLarge");
  // Unlike file.text(), this heeds a UTF-16 byte-order mark.
  const reader = new FileReader();
  reader.onload = async () => {
    const bytes = new TextEncoder().encode(reader.result);
    // The database refuses only after the game has taken a backup in, so its room is tried first. Each result is
    // stored twice, and so a backup may need twice its own size.
    const isFull = await checkRoom(bytes, 2).catch((error) => error.name === "QuotaExceededError");
    if (isFull) send("ImportDoesNotFit");
    else send("File", undefined, bytes);
  };
  reader.onerror = () => send("ImportFailed");
  reader.readAsText(file, "utf-8");
}

// The chooser stays in the page, since Safari on iOS can drop one that is not, with its choice.
export function importFile() {
  const chooser = document.getElementById("chooser");
  chooser.value = "";
  chooser.onchange = () => importChosen(chooser.files[0]);
  chooser.click();
}
