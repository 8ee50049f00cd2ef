import assert from "node:assert/strict";
import { PHONE, Tab, boardOf, native, serve, skipPixels, test } from "./harness.js";
import { browser } from "./visits.js";

test("the coach and the dealer think in one Worker, with the server gone, and answer as the native program does", async (t) => {
  const server = await serve();
  const context = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
  t.after(() => (server.stop(), context.close()));
  await context.addInitScript(skipPixels);
  const tab = await Tab.open(context, server.url);
  await tab.rest();
  assert.equal(tab.page.workers().length, 0);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  server.stop();
  for (const deal of ["link level=48", "match3 level=60", "2048", "blocks trays=friendly combo=on"]) {
    const [, { code }, { move }] = native(`new ${deal} seed=1`, "code", "hint");
    await boardOf(tab, code);
    await tab.page.keyboard.press("h");
    await tab.hears(`${move}:`);
  }
  await tab.rest();
  assert.equal(tab.page.workers().length, 1);
});
