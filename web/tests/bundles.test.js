import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { PHONE, Tab, boardOf, script, serve, skipPixels, test } from "./harness.js";
import { browser } from "./visits.js";

const FONT = "bundles/fonts/zh-Hans.otf";
const STRINGS = "bundles/strings/zh-Hans.txt";
const LATE_FONT = "bundles/late-fonts/zh-Hans.otf";
const CHINESE = { ...PHONE, locale: "zh-CN", reducedMotion: "reduce" };
const BUNDLES = (await readdir(new URL("../../dist/web/bundles", import.meta.url), { recursive: true }))
  .filter((path) => path.includes("."))
  .map((path) => `bundles/${path}`);

// `edit` may change a file, hold it back, or throw to refuse it.
async function visitServer(t, { needsPixels, ...options }, edit, prepare) {
  const server = await serve(edit);
  const context = await browser.newContext(options);
  t.after(() => (server.stop(), context.close()));
  if (!needsPixels) await context.addInitScript(skipPixels);
  const tab = await Tab.open(context, server.url, prepare);
  // The browser logs each failed fetch, and here those are meant.
  tab.excused = /Failed to load resource|integrity|bundles\//;
  return { server, tab };
}

async function untilKept(tab, paths) {
  const areKept = async (paths) =>
    navigator.serviceWorker.controller && (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
  for (let tries = 0; !(await tab.page.evaluate(areKept, paths)); tries++) {
    assert.ok(tries < 600, `not all kept: ${paths}`);
    await tab.page.waitForTimeout(100);
  }
}

// Every label that a screen reader could have met, however briefly.
function recordLabels() {
  window.labels = new Set();
  const record = () => document.querySelectorAll("[data-id]").forEach((control) => window.labels.add(control.textContent));
  new MutationObserver(record).observe(document, { childList: true, subtree: true });
}

const frames = (tab) => tab.page.evaluate(() => window.frameTimes.length);

test("a Chinese player's first frame waits for the strings and the font, and for no other bundle", async (t) => {
  const slowly = async (name, bytes) => {
    if (name === FONT || name === STRINGS) await new Promise((resolve) => setTimeout(resolve, 1000));
    else if (name.startsWith("bundles/")) await new Promise(() => {});
    return bytes;
  };
  const { tab } = await visitServer(t, CHINESE, slowly, recordLabels);
  await tab.rest();
  const labels = await tab.page.evaluate(() => [...window.labels]);
  assert.ok(labels.includes("设置") && !labels.includes("Settings"), String(labels));
});

test("English stands in for a string until its glyphs come, and a second visit shows none", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const holdLateFont = async (name, bytes) => (name === LATE_FONT && (await held), bytes);
  const { tab } = await visitServer(t, CHINESE, holdLateFont, recordLabels);
  const hasEnglish = () => tab.page.evaluate(() => [...window.labels].some((label) => /[a-z]+ [a-z]+ [a-z]+/.test(label)));
  await tab.press("设置");
  await tab.shows("Language");
  release();
  await tab.shows("语言");
  await untilKept(tab, BUNDLES);
  await boardOf(tab, script("match3", "level=69", 0).start);
  await tab.page.reload();
  await tab.rest();
  assert.equal(await hasEnglish(), false);
});

test("after one visit in English every bundle is there offline, and none wakes the game unasked", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const holdFonts = async (name, bytes) => (name.startsWith("bundles/fonts/") && (await held), bytes);
  const { server, tab } = await visitServer(t, { ...CHINESE, locale: "en" }, holdFonts);
  await tab.rest();
  await tab.page.waitForTimeout(1500);
  const before = await frames(tab);
  release();
  await untilKept(tab, BUNDLES);
  assert.equal(await frames(tab), before);
  server.stop();
  await tab.page.reload();
  for (const name of ["Settings", "Language", "简体中文"]) await tab.press(name);
  await tab.shows("语言");
  assert.deepEqual(tab.faults, []);
});

// Runs in the page, which has a PNG decoder.
async function pixelsOf(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [...context.getImageData(0, 0, image.width, image.height).data];
}

test("Link plays with thumbnails until its pictures come, and then looks as if it never lacked them", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const holdPictures = async (name, bytes) => (name.startsWith("bundles/pictures/") && (await held), bytes);
  const english = { ...CHINESE, locale: "en" };
  const { moves, start } = script("link", "seed=5", 1);
  const play = async (edit) => {
    const { tab } = await visitServer(t, { ...english, needsPixels: true }, edit);
    const opening = await boardOf(tab, start);
    await tab.make("link", moves[0].move, true);
    assert.notEqual(await tab.board(), opening);
    return tab;
  };
  const look = async (tab) => {
    await tab.rest();
    const fox = tab.page.getByRole("gridcell", { name: /fox/i }).first();
    const png = await tab.page.screenshot({ clip: await fox.boundingBox() });
    return tab.page.evaluate(pixelsOf, [...png]);
  };
  // A picture's place on the sheet depends on when it came, and changes the rounding of a pixel or two.
  const areAlike = (first, second) => first.every((level, index) => Math.abs(level - second[index]) <= 2);
  const [prompt, late] = [await play(), await play(holdPictures)];
  await untilKept(prompt, BUNDLES);
  const sharp = await look(prompt);
  assert.ok(!areAlike(sharp, await look(late)));
  release();
  for (let tries = 0; !areAlike(sharp, await look(late)); tries++) {
    assert.ok(tries < 100, "the thumbnail stays");
    await late.page.waitForTimeout(100);
  }
});

const FAULTS = {
  refused: () => Promise.reject(),
  damaged: (bytes) => bytes.subarray(0, 5000),
};

for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`with every bundle ${fault} the game plays in English, and mends itself later`, async (t) => {
    let isBroken = true;
    const { server, tab } = await visitServer(t, CHINESE, (name, bytes) => (isBroken && name.startsWith("bundles/") ? spoil(bytes) : bytes));
    await untilKept(tab, ["quadrille.wasm"]);
    assert.equal(await tab.page.evaluate(async (path) => Boolean(await caches.match(path)), FONT), false);
    await tab.page.reload();
    await tab.rest();
    const { moves, start } = script("2048", "seed=5", 1);
    const opening = await boardOf(tab, start);
    await tab.make("2048", moves[0].move, true);
    assert.notEqual(await tab.board(), opening);
    await tab.shows("Undo");

    isBroken = false;
    // One waits for the timer, and the other hears that the network is back.
    if (fault === "damaged") await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await tab.page.locator("#controls").getByText("菜单").waitFor({ state: "attached", timeout: 300_000 });
    await untilKept(tab, BUNDLES);
    server.stop();
    await tab.page.reload();
    await tab.shows("菜单");
  });
}

test("a font that never comes holds up the first frame only for a while", async (t) => {
  const { tab } = await visitServer(t, CHINESE, (name, bytes) => (name === FONT ? new Promise(() => {}) : bytes));
  await tab.press("Settings");
  await tab.shows("Theme");
});
