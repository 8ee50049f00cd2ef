import assert from "node:assert/strict";
import { PHONE, boardOf, native, test } from "./harness.js";
import { site, visit } from "./visits.js";

const PROFILE = { ...PHONE, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };

// What each game's maker paints, what their friend adds, and the cell that then differs.
const LEVELS = [
  { game: "link", name: "Link", first: ["a1-f1", "a2-f2"], second: ["a3-b3"], changed: /^(.,){5}.\/(.,){5}.\/\.,\.,\d/ },
  { game: "match3", name: "Match 3", first: ["c4-e4"], second: ["a1"], changed: /^\d+j,/ },
  { game: "2048", name: "2048", first: ["a1-d1", "a2-d2"], second: ["d4"], changed: /,2$/ },
  { game: "blocks", name: "Blocks", first: ["a8-e8", "Diamond", "c8"], second: ["h1"], changed: /^(\.,){7}\d/ },
];

async function tap(tab, name) {
  await tab.button(name).waitFor({ state: "attached" });
  await tab.rest();
  // A button ignores a finger for a moment after it has appeared.
  await tab.page.waitForTimeout(320);
  await tab.stroke(true, await tab.middle(tab.button(name)));
  await tab.rest();
}

async function skipNews(tab) {
  await tab.rest();
  while (await tab.button("Got it").count()) await tap(tab, "Got it");
}

async function paint(tab, strokes) {
  for (const stroke of strokes) {
    if (/^[A-Z]/.test(stroke)) await tap(tab, stroke);
    else await tab.stroke(true, ...(await Promise.all(stroke.split("-").map((cell) => tab.middle(tab.cell(cell))))));
    await tab.rest();
  }
  await tab.shows("Can be won");
}

async function send(tab) {
  for (const name of ["Send", "Share"]) await tap(tab, name);
  await tab.page.bringToFront();
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.includes(`${site.url}#Q2`), link);
  return link.slice(link.indexOf(site.url));
}

async function win(tab, game, link) {
  const commands = [`open ${link}`];
  for (const move of native(...commands, "solution").at(-1).moves) {
    await tab.make(game, move, true, native(...commands).at(-1).tray);
    commands.push(`play ${move}`);
  }
}

for (const { game, name, first, second, changed } of LEVELS) {
  test(`one profile draws a level of ${name} by touch, and another wins it and sends back a changed copy`, async (t) => {
    const maker = await visit(t, PROFILE);
    for (const button of ["Workshop", `New ${name} level`, "An empty board"]) await tap(maker, button);
    await paint(maker, first);
    const link = await send(maker);
    assert.doesNotMatch(native(`open ${link}`)[0].board, changed);

    const friend = await visit(t, PROFILE, link.slice(site.url.length));
    await skipNews(friend);
    await win(friend, game, link);
    await tap(friend, "Open in the Workshop");
    await paint(friend, second);
    const answer = await send(friend);
    assert.match(native(`open ${answer}`)[0].board, changed);

    const boards = [];
    for (const tab of [maker, friend]) {
      await boardOf(tab, answer.split("#")[1]);
      await skipNews(tab);
      boards.push(await tab.board());
    }
    assert.ok(boards[0].includes("b4") && boards[0] === boards[1], boards.join("\n"));
  });
}
