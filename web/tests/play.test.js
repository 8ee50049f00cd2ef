import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, GAMES, PHONE, Tab, boardOf, native, script, serve, skipPixels, test } from "./harness.js";
import { browser, hurry, site, visit } from "./visits.js";

for (const [input, options] of [["touch", PHONE], ["mouse", DESKTOP]]) {
  test(`by ${input}, the same seed and moves give the native program's board`, async (t) => {
    const tab = await visit(t, { ...options, isHasty: true });
    await tab.rest();
    for (const game of GAMES) {
      const { moves, start, end } = script(game, "seed=5", 4);
      const opening = await boardOf(tab, start);
      for (const { move, tray } of moves) await tab.make(game, move, input === "touch", tray);
      const played = await tab.board();
      assert.notEqual(played, opening);
      assert.equal(played, await boardOf(tab, end), game);
    }
    // Home's village and the game's backdrop each take a call of their own while one turns into the other.
    const calls = await tab.page.evaluate(() => window.mostDrawCalls);
    assert.ok(calls >= 1 && calls <= 4, `${calls} draw calls`);
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]), [0, 1, ""]);
  });
}

test("the browser deals the daily four, and hints, as the native program does", async (t) => {
  const tab = await visit(t, { ...DESKTOP, timezoneId: "Pacific/Kiritimati", reducedMotion: "reduce" });
  const today = new Date(Date.now() + 14 * 3600_000).toISOString().slice(0, 10);
  for (const [game, name] of GAMES.map((game, i) => [game, ["Link", "Match 3", "2048", "Blocks"][i]])) {
    const { moves, start } = script(game, `daily=${today}`, 1);
    for (const label of ["Daily", `${name}, `, "Hint"]) await tab.press(label);
    assert.ok((await tab.page.getByRole("status").textContent()).startsWith(`${moves[0].move}: `));
    assert.equal(await tab.board(), await boardOf(tab, start));
    await tab.press("Back");
  }
});

test("each game is played through roles and names alone, and axe finds nothing", async (t) => {
  const tab = await visit(t, { ...PHONE, bypassCSP: true, isHasty: true });
  await tab.page.addScriptTag({ content: await readFile(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8") });
  const audit = async () => {
    await tab.rest();
    const { violations } = await tab.page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  };
  const activate = async (locator) => (await locator.dispatchEvent("click"), tab.rest());
  await audit();
  for (const game of GAMES) {
    const { moves, start } = script(game, "seed=5", 1);
    const [first, second] = moves[0].move.split(/[-@]/);
    await boardOf(tab, start);
    const steps = { 2048: [tab.button(`Slide ${first}`)], blocks: [tab.button("Piece 1"), tab.cell("d4")] };
    for (const step of steps[game] ?? [tab.cell(first), tab.cell(second)]) await activate(step);
    assert.match(await tab.page.getByRole("status").textContent(), /^(Linked|Cleared|Made|New|Placed) .* Score \d/);
    assert.ok(await tab.button("Undo").isEnabled());
    await audit();
  }
  for (const name of ["Menu", "Settings"]) await activate(tab.button(name)).then(audit);
});

test("the wheel is the game's, but with Ctrl it is left to zoom the browser", async (t) => {
  const tab = await visit(t, DESKTOP, "#2048");
  await tab.rest();
  const isClaimed = (ctrlKey) => {
    const event = new WheelEvent("wheel", { ctrlKey, deltaY: -100, cancelable: true });
    return !document.getElementById("game").dispatchEvent(event);
  };
  assert.equal(await tab.page.evaluate(isClaimed, false), true);
  assert.equal(await tab.page.evaluate(isClaimed, true), false);
});

test("the keyboard moves a real focus over the board", async (t) => {
  const tab = await visit(t, DESKTOP, "#match3");
  await tab.rest();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await tab.page.keyboard.press(key).then(() => tab.rest());
  assert.deepEqual(await tab.cell("b2").evaluate((cell) => [cell === document.activeElement, cell.ariaSelected]), [true, "true"]);
  await tab.page.keyboard.press("Tab");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "BUTTON");
});

test("keys slide by their place in any layout, and a held one repeats undo", async (t) => {
  const tab = await visit(t, DESKTOP, `#${native("new 2048 size=8x8 seed=1", "code")[1].code}`);
  const strike = async (key, code, more = {}) => {
    for (const type of ["rawKeyDown", "keyUp"]) await tab.devtools.send("Input.dispatchKeyEvent", { type, key, code, ...more });
    await tab.rest();
  };
  await tab.rest();
  for (const [key, code] of [["z", "KeyW"], ["в", "KeyD"], ["2", "Numpad2"], ["q", "KeyA"], ["ArrowUp", "Numpad8"]]) await strike(key, code);
  await strike("я", "KeyZ", { modifiers: 2 });
  await strike("г", "KeyU", { autoRepeat: true });
  const played = await tab.board();
  const { code } = native("new 2048 size=8x8 seed=1", "play up", "play right", "play down", "code").at(-1);
  assert.equal(played, await boardOf(tab, code));
});

test("the screen is kept on at a board, once that is asked for", async (t) => {
  const tab = await visit(t, PHONE, "#2048", () => {
    window.locksHeld = 0;
    navigator.wakeLock.request = async (type) => {
      if (type !== "screen") throw new TypeError(type);
      if (window.needsGesture && window.event?.type !== "pointerup") throw new DOMException("", "NotAllowedError");
      window.locksHeld++;
      return { release: async () => void window.locksHeld-- };
    };
  });
  for (const [name, held] of [["Menu", 0], ["Settings", 0], ["Keep screen on", 0], ["Back", 1], ["Menu", 1], ["Close", 1], ["Back", 0]]) {
    await tab.press(name);
    assert.equal(await tab.page.evaluate(() => window.locksHeld), held, name);
  }
  // As WebKit does.
  await tab.page.evaluate(() => (window.needsGesture = true));
  await tab.press("2048, ");
  assert.equal(await tab.page.evaluate(() => window.locksHeld), 0);
  await tab.stroke(true, await tab.middle(tab.cell("b2")));
  assert.equal(await tab.page.evaluate(() => window.locksHeld), 1);
});

test("an offset canvas is sharp and hit in every corner at every pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1, 2, 3]) {
    const tab = await visit(t, { ...PHONE, viewport: { width: 420, height: 640 }, deviceScaleFactor }, "#match3");
    await tab.rest();
    await tab.page.evaluate(() => Object.assign(document.getElementById("game").style, { left: "80px", top: "120px" }));
    await tab.page.waitForFunction((ratio) => canvas.width === 340 * ratio && canvas.height === 520 * ratio, deviceScaleFactor);
    for (const corner of ["a1", "h1", "a8", "h8"]) {
      await tab.rest();
      await tab.stroke(true, await tab.middle(tab.cell(corner)));
      await tab.rest();
      assert.equal(await tab.cell(corner).getAttribute("aria-selected"), "true");
    }
  }
});

test("a fragment opens its game, Back goes home, and at rest there are no frames", async (t) => {
  const tab = await visit(t, DESKTOP, "#2048");
  await tab.shows("Slide left");
  await tab.press("Menu");
  await tab.page.goBack();
  await tab.shows("Slide left");
  await tab.page.goBack();
  await tab.shows("Journey");
  await tab.rest();
  assert.equal(tab.page.url(), site.url);
  const frames = await tab.page.evaluate(() => window.frameTimes.length);
  await tab.page.waitForTimeout(1500);
  assert.equal(await tab.page.evaluate(() => window.frameTimes.length), frames);
});

test("after a lost context the page reloads into the same game", async (t) => {
  const tab = await visit(t, { ...DESKTOP, needsPixels: true, reducedMotion: "reduce" });
  await tab.rest();
  const { moves, start } = script("2048", "seed=5", 3);
  await boardOf(tab, start);
  for (const { move } of moves) await tab.make("2048", move, false);
  const before = await tab.board();
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => extension.restoreContext(), 100));
    extension.loseContext();
  });
  await reloaded;
  assert.equal(await tab.board(), before);
  // A blank page makes a far smaller picture.
  assert.ok((await tab.page.screenshot()).length > 20_000);
});

test("without WebGL, or after a fault, there is a plain message", async (t) => {
  const blind = await visit(t, DESKTOP, "", () => (HTMLCanvasElement.prototype.getContext = () => null));
  await blind.page.getByRole("alert").getByText("needs WebGL 2").waitFor();
  const tab = await visit(t, DESKTOP, "#2048");
  await tab.rest();
  await tab.page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.getByRole("alert").getByText("Your games are saved").waitFor();
});

test("a browser that does not know the page's permission for WebAssembly is told what it needs", async (t) => {
  const server = await serve((name, bytes) => (name === "" ? String(bytes).replace(" 'wasm-unsafe-eval'", "") : bytes));
  const context = await browser.newContext({ locale: "en" });
  t.after(() => (server.stop(), context.close()));
  for (const prepare of [skipPixels, hurry]) await context.addInitScript(prepare);
  const tab = await Tab.open(context, server.url);
  await tab.page.getByRole("alert").getByText("Safari 16 or later").waitFor();
});

test("after one visit all four games play with the server gone, and a new release replaces the old", async (t) => {
  let release = "";
  const server = await serve((name, bytes) => (name === "service-worker.js" ? String(bytes).replace('RELEASE = "', `$&${release}`) : bytes));
  const context = await browser.newContext({ ...PHONE, locale: "en" });
  t.after(() => (server.stop(), context.close()));
  for (const prepare of [skipPixels, hurry]) await context.addInitScript(prepare);
  const tab = await Tab.open(context, server.url);
  const waitForCaches = async (pattern) => {
    for (let names = []; !pattern.test(names.join("\n")); await tab.page.waitForTimeout(100)) {
      names = await tab.page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
    }
  };
  await waitForCaches(/^quadrille \S+ \w+$/);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  release = "next-";
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await waitForCaches(/^quadrille \S+ next-\w+$/);
  server.stop();
  for (const game of GAMES) {
    const { moves, start } = script(game, "seed=5", 1);
    const opening = await boardOf(tab, start);
    await tab.make(game, moves[0].move, true, moves[0].tray);
    const played = await tab.board();
    await tab.page.reload();
    assert.ok(played !== opening && played === (await tab.board()), game);
  }
});

test("music plays with no frames once it is turned on, and the sound device sleeps when it is off", async (t) => {
  const tab = await visit(t, { ...DESKTOP, reducedMotion: "reduce" }, "", () => {
    window.secondsQueued = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.speaker = this.context;
      window.secondsQueued += this.buffer.duration;
      start.call(this, time);
    };
  });
  for (const name of ["Settings", "Music"]) await tab.press(name);
  const [frames, queued] = await tab.page.evaluate(() => [window.frameTimes.length, window.secondsQueued]);
  await tab.page.waitForFunction((queued) => window.secondsQueued > queued + 3, queued, { polling: 100 });
  assert.equal(await tab.page.evaluate(() => window.frameTimes.length), frames);
  await tab.press("Music");
  await tab.page.waitForFunction(() => window.speaker.state === "suspended", undefined, { polling: 100 });
});
