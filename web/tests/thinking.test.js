import assert from "node:assert/strict";
import { PHONE, Tab, boardOf, native, serve, skipPixels, test } from "./harness.js";
import { browser } from "./visits.js";

async function hintsAsNative(tab, ...deals) {
  for (const deal of deals) {
    const [, { code }, { move }] = native(`new ${deal} seed=1`, "code", "hint");
    await boardOf(tab, code);
    await tab.page.keyboard.press("h");
    await tab.hears(`${move}:`);
  }
  await tab.rest();
}

test("the coach answers as the native program does, before its quick module has come and after, with the server gone", async (t) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  const server = await serve(async (name, bytes) => (name.endsWith("mind.wasm") && (await held), bytes));
  const context = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
  t.after(() => (server.stop(), context.close()));
  await context.addInitScript(skipPixels);
  const tab = await Tab.open(context, server.url);
  await tab.rest();
  await hintsAsNative(tab, "link level=48");
  const [first] = tab.page.workers();

  letThrough();
  await Promise.all([tab.page.waitForEvent("worker"), tab.page.evaluate(() => navigator.serviceWorker.ready)]);
  server.stop();
  // The same game comes first, since the new mind must be shown all of it.
  await hintsAsNative(tab, "link level=48", "match3 level=60", "2048", "blocks trays=friendly combo=on");
  assert.equal(tab.page.workers().length, 1);
  assert.notEqual(tab.page.workers()[0], first);
});
