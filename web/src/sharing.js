// The clipboard, the share sheet and backup files.
import { checkRoom } from "./database.js";
import { send } from "./queue.js";

const MAX_BACKUP_BYTES = 512 << 20;

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send("Copied");
  } catch {
    prompt("Quadrille", text.replaceAll("\n", " "));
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

export function exportFile({ name }, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "text/plain" }));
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
