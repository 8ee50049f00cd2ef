// The busiest scenes, for measuring frames. Each sets itself up in a tab, and returns the part that is to be timed.
import { boardOf, native, PHONE, root, Tab } from "./harness.js";

const MOVES = 24;
const FRAMES = 600;
// A player who has had the lessons. Otherwise most frames would be of the teaching hand over a still board.
const PLAYER = root("tests/formats/player-2/backup.txt");

async function repeat(tab, act, most = Infinity) {
  for (let turn = 0; turn < most && (await tab.page.evaluate(() => window.frameTimes.length)) < FRAMES; turn++) {
    await act(turn);
    await tab.page.waitForTimeout(100);
    await tab.rest();
  }
}

// Redo animates, sounds and stores each move as play does.
const moves = (game, keys) => async (tab) => {
  const commands = [`new ${game} ${keys} seed=1`];
  while (commands.length <= MOVES) commands.push(`play ${native(...commands, "hint").at(-1).move}`);
  await boardOf(tab, native(...commands, "code").at(-1).code);
  for (let move = 0; move < MOVES; move++) await tab.page.keyboard.press("u");
  return () => repeat(tab, () => tab.page.keyboard.press("y"), MOVES);
};

const line = (from, to) => [0, 1, 2, 3, 4, 5, 6].map((step) => ({ x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 }));

async function flungMap(tab) {
  await tab.press("Journey");
  const ends = [{ x: 40, y: 220 }, { x: 40, y: 620 }];
  return () => repeat(tab, (turn) => tab.stroke(true, ...line(...(turn % 6 < 3 ? ends : ends.toReversed()))));
}

async function greetedVillage(tab) {
  for (const name of ["Journey", "All worlds", "The Meadow", "Village"]) await tab.press(name);
  // The animals are the first buttons.
  const animal = await tab.middle(tab.page.getByRole("button").first());
  return () => repeat(tab, () => tab.stroke(true, animal));
}

async function paintedLevel(tab) {
  for (const name of ["Workshop", "New Match 3 level", "An empty board"]) await tab.press(name);
  const rows = [];
  for (let row = 1; row <= 7; row++) rows.push([await tab.middle(tab.cell(`a${row}`)), await tab.middle(tab.cell(`g${row}`))]);
  return () => repeat(tab, (turn) => tab.stroke(true, ...line(...rows[turn % rows.length])));
}

export const SCENES = {
  "Link 32×20": moves("link", "size=32x20 kinds=24 gravity=centre"),
  "Match 3 10×10": moves("match3", "size=10x10 kinds=4"),
  "2048 8×8": moves("2048", "size=8x8"),
  "Blocks 12×12": moves("blocks", "size=12x12"),
  "a flung map": flungMap,
  "a village": greetedVillage,
  "the Workshop": paintedLevel,
};

// Software GL takes both cores from under the game, as a phone's GPU would not.
function skipRasterising() {
  WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.clear = () => {};
}

// Returns a tab whose processor is slowed four times, and the function that plays the scene in it.
export async function stage(browser, url, scene, isRasterised, prepare) {
  const context = await browser.newContext({ ...PHONE, locale: "en" });
  const tab = await Tab.open(context, url, prepare);
  if (!isRasterised) await tab.page.evaluate(skipRasterising);
  await tab.importBackup(PLAYER);
  await tab.goHome();
  const play = await scene(tab);
  await tab.rest();
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.evaluate(() => (window.frameTimes.length = 0));
  return { tab, play };
}
