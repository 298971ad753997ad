// The fullest screens, on the smallest phone, either way up and in both languages. The host speaks English throughout.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { addClocks, Guest, Host, launchBrowser, makeFoulsLose } from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const upright = { width: 320, height: 568 };
const sideways = { width: 568, height: 320 };

async function begin(t, options, change) {
  const host = await new Host(t).start(["--name", "Ann", ...options]);
  if (change) await host.restartWith(change);
  return { host, guest: await Guest.open(t, browser, host.link, { viewport: upright }) };
}

/** Checks that the page says `english` and `chinese`, and that it all fits. */
async function lookEveryWay(guest, name, english, chinese) {
  for (const [language, text] of [["en", english], ["zh", chinese]]) {
    await guest.reads(text);
    for (const viewport of [sideways, upright]) {
      await guest.page.setViewportSize(viewport);
      await guest.look(`${viewport.width}x${viewport.height}-${language}-${name}`);
    }
    await guest.page.tap("#language");
  }
}

test("the board is no smaller on its side than upright", async (t) => {
  const { guest } = await begin(t, ["--black", "remote"]);
  await guest.reads("Your turn");
  const boardWidth = async (viewport) => {
    await guest.page.setViewportSize(viewport);
    return (await guest.page.locator(".slab").boundingBox()).width;
  };
  assert.ok((await boardWidth(upright)) >= 270);
  assert.ok((await boardWidth(sideways)) >= 310);
});

test("Swap2 says what Add two means", async (t) => {
  const { host, guest } = await begin(t, ["--white", "remote", "--opening", "swap2"]);
  await lookEveryWay(guest, "waiting", "One player places three stones.", "一方先摆三子");
  host.type("h8\nh9\nh10");
  await guest.page.locator("#extend:enabled").waitFor();
  await lookEveryWay(guest, "add-two", "add two stones and let the other player choose", "再摆两子让对方选择");
  assert.deepEqual(await guest.page.locator("#choices button").allTextContents(), ["Swap to Black", "Keep White", "Add two"]);
  assert.deepEqual(guest.problems, []);
});

test("Taraguchi-10 says what Offer ten means, and why an offer is refused", async (t) => {
  const { host, guest } = await begin(t, ["--black", "remote", "--rule", "renju", "--opening", "taraguchi-10"]);
  const { page } = guest;
  host.type("white\nh9\nwhite\nh10");
  await guest.play("h8");
  await page.tap("#take-black");
  await guest.play("h6");
  await page.locator("#extend:enabled").waitFor();
  await lookEveryWay(guest, "offer-ten", "offer ten fifth moves for White to pick from", "十个打点，由白方留下一个");
  await page.tap("#extend");
  await guest.reads("1 of 10");
  await guest.touch("g7");
  await page.tap("#place");
  await guest.reads("2 of 10");
  await guest.touch("i7");
  await lookEveryWay(guest, "offering", "2 of 10", "第 2 个，共 10 个");
  await page.tap("#language");
  await page.tap("#place");
  await guest.reads("I7 与 G7 对称");
  assert.deepEqual(guest.problems, []);
});

test("Yamaguchi's 16 numbers can each be declared by a finger", async (t) => {
  const { host, guest } = await begin(t, ["--black", "remote", "--rule", "renju", "--opening", "yamaguchi"]);
  for (const point of ["h8", "h9", "h10"]) await guest.play(point);
  assert.ok(await guest.page.isDisabled("#fewer"));
  for (let count = 1; count < 16; count++) await guest.page.tap("#more");
  assert.ok(await guest.page.isDisabled("#more"));
  await lookEveryWay(guest, "declaring", "from 1 to 16", "1 到 16");
  await guest.page.tap("#fewer");
  await guest.page.tap("#declare");
  await host.says("Black must offer 15 fifth moves");
  await guest.reads("Black must offer 15 fifth moves");
  assert.deepEqual(guest.problems, []);
});

test("the declared number is in sight while the colour is chosen and move 4 is placed", async (t) => {
  const { host, guest } = await begin(t, ["--white", "remote", "--rule", "renju", "--opening", "yamaguchi"]);
  host.type("h8\nh9\nh10\n7");
  await guest.page.locator("#take-white:enabled").waitFor();
  await lookEveryWay(guest, "declared", "Black must offer 7 fifth moves", "要给出 7 个打点");
  await guest.page.tap("#take-white");
  await guest.reads("Place move 4");
  await guest.touch("i9");
  await lookEveryWay(guest, "move-4", "Black must offer 7 fifth moves", "要给出 7 个打点");
  assert.deepEqual(guest.problems, []);
});

test("that a foul loses is said before it is played, and all that follows the game fits", async (t) => {
  const { host, guest } = await begin(t, ["--black", "remote", "--rule", "renju"], (kept) => {
    addClocks(kept);
    makeFoulsLose(kept);
  });
  const { page } = guest;
  host.type("a1\na3\na5\na7");
  for (const point of ["h8", "i8", "j9", "j10"]) await guest.play(point);
  await lookEveryWay(guest, "foul-ahead", "A foul loses the game for Black.", "黑方下在禁手点就判负");
  host.type("undo");
  await page.locator("#decline:enabled").waitFor();
  await lookEveryWay(guest, "question", "Allow a take-back?", "同意悔棋吗");
  await page.tap("#decline");
  await Guest.open(t, browser, host.link);
  await page.locator("#understood:enabled").waitFor();
  await lookEveryWay(guest, "second-device", "2 devices", "2 台设备");
  await page.tap("#understood");

  await guest.touch("j8");
  assert.equal(await page.textContent("#heading"), "A foul loses");
  await lookEveryWay(guest, "foul-aimed", "J8 is a foul for Black: double three.", "J8 是黑方的禁手点");
  await page.tap("#place");
  await lookEveryWay(guest, "over", "Black played a foul: double three.", "黑方下出禁手");
  host.type("rematch");
  await page.locator("#agree:enabled").waitFor();
  await lookEveryWay(guest, "rematch", "asks for a rematch", "再来一局");
  await host.kill();
  await page.tap("#back");
  await lookEveryWay(guest, "dead-link", "The connection is lost", "连接断开了");
  assert.deepEqual(guest.problems, []);
});
