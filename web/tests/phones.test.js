// Chromium, calling itself by the names of other phones' browsers.
import assert from "node:assert/strict";
import { PHONE, script, test } from "./harness.js";
import { visit } from "./visits.js";

const CALM = { ...PHONE, reducedMotion: "reduce" };
const ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

test("a tab on iOS is told once how to keep its games, and a touch on the board is claimed", async (t) => {
  const tab = await visit(t, CALM, "", () => (navigator.standalone = false));
  await tab.shows("Add to Home Screen");
  await tab.press("Close");
  await tab.page.reload();
  await tab.press("2048, ");
  await tab.page.evaluate(() => addEventListener("touchstart", (event) => (window.isClaimed = event.defaultPrevented)));
  for (const [place, isClaimed] of [[await tab.middle(tab.cell("a2")), true], [{ x: 3, y: 770 }, false]]) {
    await tab.stroke(true, place);
    assert.equal(await tab.page.evaluate(() => window.isClaimed), isClaimed);
  }
});

test("a friend's link in a browser on Android offers to open the app", async (t) => {
  const { start } = script("2048", "seed=5", 0);
  const tab = await visit(t, { ...CALM, userAgent: ANDROID }, `#${start}`);
  await tab.rest();
  await tab.devtools.send("Page.enable");
  const asked = new Promise((resolve) => tab.devtools.on("Page.frameRequestedNavigation", resolve));
  await tab.button("Open app").dispatchEvent("click");
  assert.ok((await asked).url.startsWith(`intent://open/#${start}#Intent;scheme=quadrille;package=app.quadrille;`));
});

test("in a chat's web view a backup goes by the clipboard, and pasting it imports it", async (t) => {
  const options = { ...CALM, permissions: ["clipboard-read", "clipboard-write"] };
  const tab = await visit(t, { ...options, userAgent: ANDROID.replace("K)", "K; wv)") }, "#2048");
  await tab.make("2048", "left", true);
  await tab.make("2048", "right", true);
  for (const name of ["Menu", "Settings", "Export"]) await tab.press(name);
  await tab.hears("Copied");
  const other = await visit(t, options);
  for (const name of ["You", "Paste"]) await other.press(name);
  await other.hears("Imported 1 game.");
});
