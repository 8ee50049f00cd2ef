// The wire form of the messages in src/platform/protocol.rs.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export const variant = (name, fields) => (fields ? { [name]: fields } : name);

// Calls the handler that has a variant's name with its fields.
export function dispatch(handlers, message, attached) {
  const [name, fields] = typeof message === "string" ? [message, {}] : Object.entries(message)[0];
  return handlers[name](fields, attached);
}

export const readCommand = (bytes) => JSON.parse(decoder.decode(bytes));

// Half a surrogate pair, as in text that was cut short, would make the game refuse the whole message.
const wellFormed = (key, value) => (typeof value === "string" ? decoder.decode(encoder.encode(value)) : value);

export function reply(value, attached = []) {
  const line = encoder.encode(`${JSON.stringify(value, wellFormed)}\n`);
  const bytes = new Uint8Array(line.length + attached.length);
  bytes.set(line);
  bytes.set(attached, line.length);
  return bytes;
}
