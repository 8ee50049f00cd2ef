import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { DESKTOP, PHONE, boardOf, native, scratch, test } from "./harness.js";
import { site, visit } from "./visits.js";

const CALM = { reducedMotion: "reduce" };

// A code shows its medals only if the browser, dealing that day afresh, comes to the same board and medals.
test("the browser deals the pinned dailies, with their medals, as the native program does", async (t) => {
  const tab = await visit(t, { ...DESKTOP, ...CALM });
  const pinned = String(await readFile(new URL("../../tests/dailies.txt", import.meta.url))).trim().split("\n").slice(1);
  assert.equal(pinned.length, 28);
  await tab.rest();
  for (const [day, game, medals] of pinned.map((line) => line.split(" "))) {
    await boardOf(tab, native(`new ${game} daily=${day}`, "code")[1].code);
    const [bronze, silver, gold] = medals.split(",").map((score) => Number(score).toLocaleString("en"));
    await tab.button("What does this bar mean").dispatchEvent("click");
    for (const medal of [`Bronze: ${bronze}`, `Silver: ${silver}`, `Gold: ${gold}`]) await tab.shows(`${medal} points`);
  }
});

async function scan(t, tab) {
  await tab.shows("QR code");
  await tab.rest();
  const picture = `${await scratch(t)}/screen.png`;
  await writeFile(picture, await tab.page.screenshot());
  return String(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture])).trim();
}

test("one profile shows a race as a QR code, and another scans it, races, and sends a rematch", async (t) => {
  const DEAL = "new link size=4x2 kinds=2 seed=3";
  const [{ moves }, { code }] = native(DEAL, "solution", "code").slice(1);
  const { score } = native(DEAL, ...moves.map((move) => `play ${move}`)).at(-1);
  const playOut = async (tab) => {
    for (const move of moves) await tab.make("link", move, true);
  };

  const anna = await visit(t, { ...PHONE, ...CALM, deviceScaleFactor: 1.5, needsPixels: true }, `#${code}`);
  await anna.press("Hint");
  await playOut(anna);
  for (const name of ["Menu", "Race"]) await anna.press(name);
  const race = await scan(t, anna);
  assert.ok(race.startsWith(`${site.url}#Q2`), race);

  const ben = await visit(t, { ...PHONE, ...CALM, needsPixels: true }, race.slice(site.url.length, -2));
  await ben.hears("that code is missing or mistyped");
  assert.ok(await ben.button("Start here").isEnabled());
  await ben.page.goto(race);
  await ben.shows("Even. Friend (with help): 0");
  await playOut(ben);
  await ben.shows("a tie");
  await ben.press("Side by side");
  await ben.shows(`Friend (with help): ${score}`);
  await ben.press("Send a rematch");
  const rematch = await scan(t, ben);
  assert.notEqual(rematch, race);

  await anna.page.goto(rematch);
  await anna.shows("Even. Friend: 0");
  await anna.make("link", moves[0], true);
  await anna.shows(`Even. Friend: ${native(DEAL, `play ${moves[0]}`)[1].score}`);
});
