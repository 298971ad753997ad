import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { addClocks, Guest, Host, launchBrowser, sideways, until, upright } from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const languages = [
  { locale: "en-GB", won: "You win! White wins.", asked: "You have asked to take back", again: "You, Black" },
  { locale: "zh-CN", won: "你赢了！白方胜。", asked: "你已请求悔棋", again: "你执黑" },
];

for (const { locale, won, asked, again } of languages) {
  test(`a phone plays a whole game, with a take-back and a reload (${locale})`, async (t) => {
    const host = await new Host(t).start(["--white", "remote", "--name", "<i>Ann</i>"]);
    const guest = await Guest.open(t, browser, host.link, { locale });
    const { page } = guest;
    await page.fill("#white .name:not([readonly])", "小明]<b>");
    await page.keyboard.press("Enter");
    await host.says("小明]<b> is connected.");
    assert.equal(await page.inputValue("#black .name"), "<i>Ann</i>");

    host.type("h8");
    await guest.touch("i10");
    await guest.touch("i10");
    await page.tap("#down");
    await guest.look(`${locale}-aiming`);
    assert.equal(await guest.stones(), "h8", "a finger alone places nothing");
    await page.tap("#place");
    await guest.sees("i9");

    host.type("g7");
    await guest.play("a1");
    await page.tap("#take-back");
    await guest.reads(asked);
    host.type("accept");
    await guest.sees("a1", "detached");
    await guest.play("i8");

    await page.reload();
    await guest.sees("i8");
    assert.equal(await guest.stones(), "h8 i9 g7 i8");
    await page.setViewportSize(sideways);
    for (const [black, white] of [["g9", "i7"], ["f8", "i10"]]) {
      host.type(black);
      await guest.play(white);
    }
    host.type("draw");
    await page.locator("#decline:enabled").waitFor();
    await guest.look(`${locale}-sideways`);
    await page.tap("#decline");
    await host.says("The draw is declined.");
    await page.setViewportSize(upright);
    host.type("i6");
    await guest.play("i11");
    await guest.reads(won);
    await host.says("White wins.");
    await guest.look(`${locale}-won`);

    const sgf = await guest.save();
    for (const part of ["PB[<i>Ann</i>]", "PW[小明\\]<b>]", "RE[W+"]) assert.ok(sgf.includes(part), sgf);
    assert.equal(sgf.match(/;[BW]\[/g).length, 10);

    await page.tap("#rematch");
    host.type("accept");
    await guest.reads(again);
    assert.equal(await guest.stones(), "");
    assert.deepEqual(guest.problems, []);
  });
}

test("the keyboard makes an opening, meets a foul and gets a hint, while someone watches", async (t) => {
  const host = await new Host(t).start(["--black", "remote", "--rule", "renju", "--opening", "swap"]);
  const desk = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1, isMobile: false, hasTouch: false };
  const guest = await Guest.open(t, browser, host.link, desk);
  const { keyboard, mouse } = guest.page;
  const type = async (point) => {
    await guest.reads("Your turn");
    await keyboard.type(point + "\n");
  };
  await guest.reads("Place move 1");
  for (const key of ["ArrowUp", "Enter"]) await keyboard.press(key);
  await guest.reads("Place move 2");
  await type("a16");
  await mouse.click(...(await guest.placeOf("a1")));
  await guest.reads("Place move 3");
  await type("i8");
  host.type("white");
  for (const [white, black] of [["a3", "j9"], ["a5", "j10"], ["a7", "j8"]]) {
    host.type(white);
    await guest.sees(white);
    await type(black);
  }
  await guest.reads("J8 is a foul for Black: double three.");
  await guest.page.locator('.foul[data-point="j8"]').waitFor({ state: "attached" });
  await guest.page.press("#help", "Enter");
  host.type("accept");
  await guest.reads("the green ring");
  await guest.page.locator(".hint").waitFor();
  await guest.look("desk");

  const watcher = await Guest.open(t, browser, host.watchLink, { colorScheme: "dark" });
  await watcher.reads("Black is to move");
  await watcher.page.touchscreen.tap(...(await watcher.placeOf("c3")));
  await watcher.look("watching");
  assert.equal(await watcher.page.locator("#choices button, #tools button").count(), 0);
  assert.equal(await watcher.stones(), "h8 a1 i8 a3 j9 a5 j10 a7");

  await guest.page.click("#pass");
  await guest.page.click("#pass-now");
  await watcher.reads("Black passes.");
  await guest.page.click("#resign");
  await guest.page.click("#resign-now");
  await watcher.reads("Black resigned.");
  assert.deepEqual([...guest.problems, ...watcher.problems], []);
});

test("the page comes back by itself when its host does, and a wrong link shows nothing", async (t) => {
  const host = await new Host(t).start(["--white", "remote", "--opening", "swap1"]);
  const guest = await Guest.open(t, browser, host.link, { viewport: { width: 320, height: 520 } });
  host.type("h8");
  await guest.reads("Swap to Black");
  await guest.look("small-choosing");
  await guest.page.tap("#take-white");
  await guest.play("h9");
  const kept = join(host.home, "gomoku/terminal/current.sgf");
  await until(() => existsSync(kept) && readFileSync(kept, "utf8").includes(";W["), () => "The game was not kept.");

  await host.kill();
  await guest.reads("The connection is lost");
  await guest.look("small-lost");
  const oldLink = host.link;
  await host.start(["--resume"]);
  assert.equal(host.link, oldLink);
  host.type("h10");
  await guest.sees("h10");
  await guest.play("h11");
  assert.equal(await guest.stones(), "h8 h9 h10 h11");

  await guest.page.goto(host.link.replace(/#.*/, "#" + "0".repeat(32)));
  await guest.reads("This link does not work");
  await guest.look("wrong-link");
  assert.equal(await guest.stones(), "");
  assert.deepEqual(guest.problems, []);
});

test("a club game has its declaration, its offers, its clocks and a pause", async (t) => {
  const host = await new Host(t).start(["--white", "remote", "--rule", "renju", "--opening", "soosyrv-8"]);
  await host.restartWith(addClocks);

  const guest = await Guest.open(t, browser, host.link, { viewport: { width: 360, height: 600 } });
  const { page } = guest;
  await guest.reads("15:00");
  host.type("h8\nh9\nh10");
  await page.tap("#take-white");
  await guest.play("i9");
  await page.tap("#more");
  await guest.look("declaring");
  await page.tap("#declare");
  host.type("black\ng9\ni10");
  await guest.reads("Pick the offer");
  await guest.touch("c3");
  await page.tap("#place");
  await guest.reads("C3 is not one of the offers.");
  await guest.look("picking");
  await guest.play("i10");

  await page.locator("#pass").waitFor();
  await guest.look("club");
  await page.tap("#pause");
  host.type("accept");
  await guest.reads("the board is hidden");
  assert.equal(await guest.stones(), "");
  host.type("resume");
  await page.tap("#agree");
  await guest.sees("i10");
  assert.deepEqual(guest.problems, []);
});
