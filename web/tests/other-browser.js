// `ENGINE=firefox` or `ENGINE=webkit`. tools/test runs this under Xvfb.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { GAMES, instrument, native, root, script, serve, test } from "./harness.js";
import { DrivenTab } from "./webdriver.js";

const engine = process.env.ENGINE;

test(`in ${engine} each game is played by mouse, saved, reloaded, and played on offline`, async (t) => {
  const server = await serve((name, bytes) => (name === "gl.js" ? `(${instrument})();${bytes}` : bytes));
  t.after(server.stop);
  const tab = await DrivenTab.start(t, engine);
  await tab.driver.get(server.url);
  await tab.rest();
  const lines = Object.fromEntries(GAMES.map((game) => [game, script(game, "seed=5", 3)]));

  for (const [game, { moves, start }] of Object.entries(lines)) {
    const opening = await tab.open(start);
    for (const { move, tray } of moves.slice(0, 2)) await tab.make(game, move, false, tray);
    const played = await tab.board();
    assert.notEqual(played, opening, game);
    await tab.reload();
    assert.equal(await tab.board(), played, game);
    await writeFile(root(`target/${engine}-${game}.png`), await tab.driver.takeScreenshot(), "base64");
  }

  await tab.until(() => Boolean(navigator.serviceWorker.controller));
  server.stop();
  await tab.reload();
  await tab.rest();
  for (const [game, { moves, start, end }] of Object.entries(lines)) {
    await tab.open(start);
    await tab.reload();
    await tab.make(game, moves[2].move, false, moves[2].tray);
    const played = await tab.board();
    await tab.type("u");
    assert.notEqual(await tab.board(), played, `${game}: U undoes`);
    assert.equal(played, await tab.open(end), `${game}: as the native program plays it`);

    const [{ medals }, { code }] = native(`new ${game} daily=2026-12-26`, "code");
    await tab.open(code);
    await tab.run(() => [...document.querySelectorAll("button")].find((it) => it.textContent.startsWith("What does this bar")).click());
    const gold = `Gold: ${medals[2].toLocaleString("en")} points`;
    await tab.until((text) => document.getElementById("controls").textContent.includes(text), gold);
  }
});
