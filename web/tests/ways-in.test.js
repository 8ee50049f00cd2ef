import assert from "node:assert/strict";
import { DESKTOP, GAMES, boardOf, script, test } from "./harness.js";
import { visit } from "./visits.js";

const [A, UP, DOWN, LEFT, RIGHT] = [0, 12, 13, 14, 15];

// Like a real one, it is unknown to the page until it is first used, and each reading is a fresh copy.
function plugInGamepad() {
  const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  let isKnown = false;
  navigator.getGamepads = () => [null, isKnown ? structuredClone(pad) : null];
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  window.pressPad = async (button) => {
    if (!isKnown) (isKnown = true), dispatchEvent(new Event("gamepadconnected"));
    for (const pressed of [true, false]) {
      pad.buttons[button].pressed = pressed;
      await frame();
    }
  };
}

async function press(tab, button) {
  await tab.page.evaluate((button) => window.pressPad(button), button);
  await tab.rest();
}

async function click(tab, target) {
  for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
    assert.ok(presses < 40, "the focus arrives");
    const focused = tab.page.locator(":focus");
    const [from, to] = [(await focused.count()) ? await tab.middle(focused) : { x: 0, y: 0 }, await tab.middle(target)];
    const [x, y] = [to.x - from.x, to.y - from.y];
    await press(tab, Math.abs(x) > Math.abs(y) ? (x > 0 ? RIGHT : LEFT) : y > 0 ? DOWN : UP);
  }
  await press(tab, A);
}

test("a gamepad makes a move in each game", async (t) => {
  const tab = await visit(t, { ...DESKTOP, reducedMotion: "reduce" }, "", plugInGamepad);
  await tab.rest();
  for (const game of GAMES) {
    const { moves, start } = script(game, "seed=3", 1);
    const before = await boardOf(tab, start);
    const [first, second] = moves[0].move.split(/[-@]/);
    if (game === "2048") await press(tab, { up: UP, down: DOWN, left: LEFT, right: RIGHT }[first]);
    else if (game === "blocks") for (const target of [tab.button("Piece 1"), tab.cell("d4")]) await click(tab, target);
    else for (const cell of [first, second]) await click(tab, tab.cell(cell));
    assert.notEqual(await tab.board(), before, game);
    assert.ok(await tab.button("Undo").isEnabled(), game);
  }
});

test("full screen follows its switch, and the switch follows the browser", async (t) => {
  const tab = await visit(t, DESKTOP);
  await tab.rest();
  await tab.press("Settings");
  await tab.press("Full screen");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.button("Full screen").and(tab.page.locator("[aria-pressed=false]")).waitFor({ state: "attached" });
});

test("before its first frame the page fetches one language, and its own messages are in that language", async (t) => {
  const tab = await visit(t, { ...DESKTOP, locale: "ar-EG" });
  await tab.rest();
  const early = await tab.page.evaluate(() => performance.getEntriesByType("resource").filter((it) => it.startTime < window.firstDrawn).map((it) => it.name));
  const words = early.filter((name) => /strings|fonts/.test(name)).map((name) => name.split("/").at(-1));
  assert.deepEqual([...new Set(words)].sort(), ["ar.otf", "ar.txt"]);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "ar");

  const stopped = await visit(t, { ...DESKTOP, locale: "es-MX" }, "", () => (HTMLCanvasElement.prototype.getContext = () => null));
  await stopped.page.getByRole("alert").getByText(/necesita WebGL 2/).waitFor();
});
