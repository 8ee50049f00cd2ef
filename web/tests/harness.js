// Serves dist/web under a sub-path, and plays it in Chromium. CHROMIUM and QUADRILLE name other programs to use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { test as untimedTest } from "node:test";
import { tmpdir } from "node:os";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateRawSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const root = (path) => new URL(`../../${path}`, import.meta.url).pathname;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

// Node 18 has no option that ends a test which hangs.
export const test = (name, run) => untimedTest(name, { timeout: Number(process.env.PATIENCE ?? 300_000) }, run);

export const GAMES = ["link", "match3", "2048", "blocks"];
export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 640, height: 420 } };

// The native program's replies to text-mode commands.
export function native(...commands) {
  const output = execFileSync(process.env.QUADRILLE ?? root("target/debug/quadrille"), ["text"], { input: commands.join("\n"), maxBuffer: Infinity });
  return String(output).trim().split("\n").map((line) => JSON.parse(line));
}

// A folder that goes when the test ends.
export async function scratch(t) {
  const folder = await mkdtemp(`${tmpdir()}/quadrille-`);
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

// Sends as over one shared line, where the browser's own throttling would not hold back the service worker.
function throttle({ latency, bytesPerSecond }) {
  const PACKET = 4096;
  let freeAt = 0;
  return async (response, bytes) => {
    await sleep(latency);
    for (let i = 0; i < bytes.length; i += PACKET) {
      const packet = bytes.subarray(i, i + PACKET);
      freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * packet.length) / bytesPerSecond;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}

export async function serve(edit = (name, bytes) => bytes, link = undefined, folder = () => root("dist/web")) {
  const deliver = link ? throttle(link) : (response, bytes) => response.end(bytes);
  // Compressing takes time, and matters only on a slow link.
  const [encode, encoding] = link ? [gzipSync, "gzip"] : [(bytes) => bytes, "identity"];
  const server = createServer(async (request, response) => {
    const name = /^\/some\/where\/([\w./-]*)$/.exec(request.url)?.[1];
    try {
      const bytes = encode(await edit(name, await readFile(`${folder()}/${name === "" ? "index.html" : name}`)));
      response.writeHead(200, { "Content-Type": TYPES[extname(name) || ".html"] ?? "application/octet-stream", "Content-Encoding": encoding });
      await deliver(response, bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => (server.close(), server.closeAllConnections());
  return { url: `http://localhost:${server.address().port}/some/where/`, stop };
}

const program = (args = []) => ({
  executablePath: process.env.CHROMIUM ?? String(execFileSync("sh", ["-c", "command -v chromium"])).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
});

export const launch = () => chromium.launch(program());
// With a profile on the disk, as a player has.
export async function launchProfile(folder, { needsPixels, ...options }, args) {
  const context = await chromium.launchPersistentContext(folder, { ...program(args), ...options });
  if (!needsPixels) await context.addInitScript(skipPixels);
  return context;
}

// A frozen folder as the second release kept it in localStorage, with its ledger deflated as a full volume was.
export async function oldStorage(sample) {
  const stored = {};
  for (const name of await readdir(root(`tests/formats/${sample}`))) {
    let bytes = await readFile(root(`tests/formats/${sample}/${name}`));
    if (name.startsWith("results")) bytes = Buffer.concat([Buffer.from("\0deflated\0"), deflateRawSync(bytes), bytes.subarray(-16)]);
    const chunks = bytes.toString("latin1").match(/[^]{1,2048}/g);
    stored[`quadrille/${name}`] = `a ${chunks.length}`;
    chunks.forEach((chunk, index) => (stored[`quadrille/${name}/a/${index}`] = chunk));
  }
  return stored;
}

// Counts frames and draw calls, and listens to announcements, from outside the game.
export function instrument() {
  Object.assign(window, { frameTimes: [], drawCalls: 0, mostDrawCalls: 0, waiting: new Set() });
  window.heard = "";
  addEventListener("DOMContentLoaded", () => {
    const news = document.getElementById("news");
    new MutationObserver(() => (window.heard += `${news.textContent}\n`)).observe(news, { childList: true });
  });
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.cancelAnimationFrame = (id) => (window.waiting.delete(id), cancel(id));
  window.requestAnimationFrame = (callback) => {
    if (callback.name !== "animation") return request(callback);
    const id = request(() => {
      window.waiting.delete(id);
      window.drawCalls = 0;
      const start = performance.now();
      callback();
      window.frameTimes.push(performance.now() - start);
      window.mostDrawCalls = Math.max(window.mostDrawCalls, window.drawCalls);
    });
    window.waiting.add(id);
    return id;
  };
  // Painting scenery into a texture, which is done once, is not counted.
  const bind = WebGL2RenderingContext.prototype.bindFramebuffer;
  WebGL2RenderingContext.prototype.bindFramebuffer = function (target, framebuffer) {
    this.isOffScreen = Boolean(framebuffer);
    return bind.call(this, target, framebuffer);
  };
  for (const name of ["drawElements", "drawElementsInstanced", "drawArrays"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      if (this.isOffScreen) return draw.apply(this, values);
      window.drawCalls++;
      window.firstDrawn ??= performance.now();
      return draw.apply(this, values);
    };
  }
}

// Software GL spends most of a test on pixels that nothing reads. Every call is still made and checked.
export function skipPixels() {
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    this.enable(this.RASTERIZER_DISCARD);
    return clear.call(this, mask);
  };
}

export const isAtRest = () =>
  window.frameTimes?.length > 0 && window.waiting.size === 0 && document.getElementById("notice").hidden && !document.querySelector("[aria-busy]");

// A reload ends the fetches that are under way, and Chromium logs each with no reason.
const CUT_SHORT = /^Fetch API cannot load \S+\. $/;

export class Tab {
  static async open(context, url, prepare) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), faults: [] });
    tab.page.setDefaultTimeout(30_000);
    tab.page.on("console", (message) => message.type() === "error" && !CUT_SHORT.test(message.text()) && tab.faults.push(message.text()));
    tab.page.on("pageerror", (error) => tab.faults.push(String(error)));
    context.on("request", (request) => request.url().includes(new URL(url).origin) || tab.faults.push(request.url()));
    tab.devtools = await context.newCDPSession(tab.page);
    await tab.page.addInitScript(instrument);
    if (prepare) await tab.page.addInitScript(prepare);
    await tab.page.goto(url);
    return tab;
  }

  async rest() {
    await this.page.waitForFunction(isAtRest, undefined, { polling: 30 });
    assert.deepEqual(this.faults.filter((fault) => !this.excused?.test(fault)), []);
  }

  button = (name) => this.page.getByRole("button", { name: new RegExp(`^${name}`) }).first();
  cell = (name) => this.page.getByRole("gridcell", { name: new RegExp(`^${name} `) });
  shows = (text) => this.page.locator("#controls").getByText(text).first().waitFor({ state: "attached" });
  // For a toast, which on a busy machine can be gone before anyone looks.
  hears = (text) => this.page.waitForFunction((text) => window.heard.includes(text), text, { polling: 30 });

  async press(name) {
    await this.button(name).focus();
    await this.rest();
    await this.button(name).press("Enter");
    await this.rest();
  }

  // Back also ends a village's ceremony and closes a welcome, which a player with a past meets on the way.
  async goHome() {
    await this.rest();
    while (!(await this.button("Workshop").count())) {
      await this.page.keyboard.press("Escape");
      await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await this.rest();
    }
  }

  // From Home, and ending in Settings.
  async importBackup(file) {
    await this.press("Settings");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await chooser.setFiles(file);
    return this.page.getByRole("status").getByText(/Imported|full/).textContent();
  }

  // The cells' labels in the order of their names, and the score.
  async board() {
    await this.rest();
    const labels = await this.page.locator("[role=gridcell], #controls p:has-text('Score:')").allTextContents();
    return labels.sort().join("|");
  }

  async middle(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async stroke(isTouch, from, ...path) {
    if (isTouch) {
      const touch = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [from]);
      for (const point of path) await touch("touchMove", [point]);
      await touch("touchEnd", []);
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      for (const { x, y } of path) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
    // Chromium hands input to the page with its next frame.
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  // A piece floats 38 px above the finger, but less near the tray: the last row is reached 14 px above that, and from
  // there the piece outruns the finger.
  async fingerUnder(pieceBottom, slot) {
    const [lastRow, tray] = [await this.cell("a8").boundingBox(), await slot.boundingBox()];
    const aboveLastRow = lastRow.y + lastRow.height - pieceBottom;
    return Math.min(pieceBottom + 38, tray.y - 14 - aboveLastRow / 1.4);
  }

  // Makes a move with a real gesture. `tray` is the one that Blocks shows before it.
  async make(game, move, isTouch, tray) {
    await this.rest();
    const at = (cell) => this.middle(this.cell(cell));
    const [first, second] = move.split(/[-@]/);
    if (game === "link") {
      for (const cell of [first, second]) await this.stroke(isTouch, await at(cell));
    } else if (game === "match3") {
      await this.stroke(isTouch, await at(first), await at(second));
    } else if (game === "2048") {
      await this.stroke(isTouch, await at("b2"), await at({ left: "a2", right: "c2", up: "b1", down: "b3" }[move]));
    } else {
      const rows = tray.split("+")[first - 1].split("/");
      const [corner, { width }] = [await at(second), await this.cell(second).boundingBox()];
      const slot = this.button(`Piece ${first}`);
      const x = corner.x + ((rows[0].length - 1) * width) / 2;
      const bottom = corner.y + (rows.length - 0.5) * width;
      const y = isTouch ? await this.fingerUnder(bottom, slot) : bottom - (rows.length * width) / 2;
      await this.stroke(isTouch, await this.middle(slot), { x, y });
    }
    await this.rest();
  }
}

export async function boardOf(tab, code) {
  await tab.page.evaluate((code) => (location.hash = code), code);
  await tab.page.waitForFunction(() => !location.hash.startsWith("#Q"));
  return tab.board();
}

// The native program's first `count` hints from a deal: each move with its tray, and codes of the start and the end.
export function script(game, keys, count) {
  const commands = [`new ${game} ${keys}`];
  const moves = [];
  while (moves.length < count) {
    const { move, tray } = native(...commands, "hint").at(-1);
    moves.push({ move, tray });
    commands.push(`play ${move}`);
  }
  const [start, end] = [commands.slice(0, 1), commands].map((played) => native(...played, "code").at(-1).code);
  return { moves, start, end };
}
