// A visitor who has an earlier release installed gets this one. OLD_RELEASE names the folder of its web build, and
// OLD_BACKUP a backup that it can import.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { GAMES, PHONE, Tab, boardOf, launch, native, root, script, serve, test } from "./harness.js";

const RELEASES = { old: process.env.OLD_RELEASE, new: root("dist/web") };
const sum = (bytes) => createHash("sha256").update(bytes).digest("hex");

// Notes, for each load of the page, the releases whose file each response is.
function watchLoads(page, site) {
  const loads = [];
  const releasesOf = async (response) => {
    const name = response.url().slice(site.length).replace(/[?#].*/, "") || "index.html";
    const body = sum(await response.body());
    const has = async ([release, folder]) => (await readFile(`${folder}/${name}`).then(sum, () => "")) === body && release;
    return (await Promise.all(Object.entries(RELEASES).map(has))).filter(Boolean);
  };
  page.on("response", (response) => {
    if (response.request().isNavigationRequest()) loads.push([]);
    // The Worker's script is a blob that the page makes, and no file of a release.
    if (response.url().startsWith("blob:")) return;
    // A body is gone once the page is.
    if (response.ok()) loads.at(-1)?.push(releasesOf(response).catch(() => Object.keys(RELEASES)));
  });
  return async () => {
    const files = await Promise.all(loads.map((load) => Promise.all(load)));
    return files.map((load) => Object.keys(RELEASES).filter((release) => load.every((of) => of.includes(release))).join("+") || "mixed");
  };
}

async function waitForCache(tab, isWanted) {
  for (let names = []; !(names.length === 1 && isWanted(names[0])); await tab.page.waitForTimeout(100)) {
    names = await tab.page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
  }
  return tab.page.evaluate(async () => (await caches.keys())[0]);
}

test("an earlier release's visitor keeps every game, never gets a mix of files, and has every world offline", async (t) => {
  let release = "old";
  const server = await serve(undefined, undefined, () => RELEASES[release]);
  const browser = await launch();
  t.after(() => (server.stop(), browser.close()));
  const context = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
  const tab = await Tab.open(context, server.url);
  await tab.rest();
  const loads = watchLoads(tab.page, server.url);
  await tab.page.reload();
  const oldCache = await waitForCache(tab, () => true);

  // The earlier releases have Settings only in their menu.
  await tab.press("Menu");
  await tab.importBackup(process.env.OLD_BACKUP);
  await tab.press("Back");
  // The page goes back in its history after the game has, and would take a new address with it.
  await tab.page.waitForFunction(() => !history.state?.inside);
  // The backup's game of 2048 is under way, and each other game gets a new deal.
  const boards = {};
  for (const game of GAMES) {
    await tab.page.evaluate((game) => (location.hash = game), game);
    await tab.button("Undo").waitFor({ state: "attached" });
    await tab.rest();
    if (game !== "2048") await tab.page.keyboard.press("n");
    boards[game] = await tab.board();
  }

  // The visit that finds the new release still plays the old one, and what is played in it is kept too.
  release = "new";
  await tab.page.goto(`${server.url}#2048`);
  await tab.page.reload();
  await waitForCache(tab, (name) => name !== oldCache);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await tab.page.keyboard.press(key).then(() => tab.rest());
  assert.notEqual(await tab.board(), boards[2048]);
  boards[2048] = await tab.board();

  server.stop();
  await tab.page.reload();
  await tab.rest();
  for (const game of GAMES) {
    // A link that differs only in its fragment would not load the page anew.
    await tab.page.goto(`${server.url}?${game}#${game}`);
    // The earlier releases show a score in every game, but this one shows none in a level.
    const isKept = (board) => board === boards[game] || (game !== "2048" && board === boards[game].replace(/^Score: 0\|/, ""));
    // The usual tiles stand in for the player's own until those have come.
    for (let tries = 0; tries < 50 && !isKept(await tab.board()); tries++) await tab.page.waitForTimeout(100);
    const board = await tab.board();
    assert.ok(isKept(board), `${game} was ${boards[game]} and is ${board}`);
  }

  const scenery = new Set();
  tab.page.on("response", (response) => response.ok() && response.url().includes("/scenery/") && scenery.add(response.url()));
  await tab.page.reload();
  await tab.rest();
  const firstLevels = native("levels link")[0].levels.filter(({ stage }) => stage === 1);
  for (const { level } of firstLevels) {
    const { moves, start } = script("link", `level=${level} seed=1`, 1);
    const opening = await boardOf(tab, start);
    await tab.make("link", moves[0].move, true);
    assert.notEqual(await tab.board(), opening);
  }
  assert.deepEqual([firstLevels.length, scenery.size], [8, 8]);
  assert.deepEqual(await loads(), ["old", "old", ...Array(GAMES.length + 2).fill("new")]);
});
