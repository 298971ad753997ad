// What the page does when two things happen at once, and after the game.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Guest, Host, launchBrowser } from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Ann hosts as Black, and has played H8. */
async function begin(t, options = []) {
  const host = await new Host(t).start(["--white", "remote", "--name", "Ann", ...options]);
  const guest = await Guest.open(t, browser, host.link);
  host.type("h8");
  await guest.sees("h8");
  return { host, guest, page: guest.page };
}

/** Ann has won with H8, H9 and H10. */
async function finish(t) {
  const game = await begin(t, ["--win", "3"]);
  game.host.type("h9\nh10");
  for (const point of ["a1", "c1"]) await game.guest.play(point);
  await game.guest.reads("Black wins");
  return game;
}

test("a new game on another board size has none of the old stones, and the keys start from its centre", async (t) => {
  const { host, guest, page } = await begin(t);
  await guest.touch("o15");
  await host.restartWith((kept) => {
    kept.sgf = "(;GM[4]FF[4]SZ[9])";
    kept.state = { ...kept.state, cursor: [], line: [], newest: [] };
    kept.state.players.reverse()[0].game = 2;
  });
  await page.locator("#surface text", { hasText: "15" }).waitFor({ state: "detached" });
  assert.equal(await guest.stones(), "");
  await page.keyboard.press("ArrowLeft");
  await guest.reads("Place E5");
});

test("a name that is being typed when colours swap stays the guest's", async (t) => {
  const host = await new Host(t).start(["--black", "remote", "--opening", "swap1", "--name", "Ann"]);
  const guest = await Guest.open(t, browser, host.link);
  const { page } = guest;
  await guest.play("h8");
  await page.tap("#black .name");
  await page.keyboard.type("Bo");
  host.type("black");
  await guest.reads("You, White");
  await page.keyboard.type("b\n");
  await host.says("Bob is connected.");
  host.type("resign");
  assert.match(await guest.save(), /PB\[Ann\]PW\[Bob\]/);
});

test("a name that is being typed when a rematch swaps the seats stays the guest's", async (t) => {
  const { host, guest, page } = await finish(t);
  await page.tap("#rematch");
  await page.tap("#white .name");
  await page.keyboard.type("Bo");
  host.type("accept");
  await guest.reads("You, Black");
  await page.keyboard.type("b\n");
  await host.says("Bob is connected.");
  assert.deepEqual([await page.inputValue("#black .name"), await page.inputValue("#white .name")], ["Bob", "Ann"]);
});

test("a name typed just before Save is in the record, whether or not its field loses the focus", async (t) => {
  const { guest, page } = await finish(t);
  await page.fill("#white .name", "Bo");
  assert.match(await guest.save(), /PW\[Bo\]/);
  await page.fill("#white .name", "Cy");
  assert.match(await guest.save(() => page.dispatchEvent("#save", "click")), /PW\[Cy\]/);
});

test("a touch on the board does not hide the host's question", async (t) => {
  const { host, guest, page } = await begin(t);
  host.type("draw");
  await page.locator("#decline:enabled").waitFor();
  await guest.touch("c3");
  assert.equal(await page.textContent("#heading"), "Agree to a draw?");
  await guest.reads("Answer the question first.");
  await page.tap("#decline");
  await page.tap("#place");
  await guest.sees("c3");
});

test("a touch on the board hides neither the opening's instruction nor one's own request", async (t) => {
  const { guest, page } = await begin(t, ["--opening", "pro"]);
  await guest.touch("c3");
  assert.equal(await page.textContent("#text"), "Place move 2, for White, anywhere.");
  await page.tap("#help");
  await page.locator("#withdraw").waitFor();
  await page.touchscreen.tap(...(await guest.placeOf("c3")));
  await guest.reads("A move withdraws your request.");
});

test("a request for a rematch hides neither the result nor Save, from a player or a watcher", async (t) => {
  const { host, guest } = await finish(t);
  const watcher = await Guest.open(t, browser, host.watchLink);
  host.type("rematch");
  for (const person of [guest, watcher]) {
    await person.reads("Ann asks for a rematch");
    assert.match(await person.page.innerText("#prompt"), /Black wins\s+3 in a row, from H8 to H10/);
    assert.match(await person.save(), /RE\[B\+/);
  }
  await guest.page.tap("#decline");
  await guest.page.tap("#rematch");
  await guest.reads("You have asked for a rematch");
  assert.equal(await guest.page.textContent("#heading"), "Black wins");
});

test("a link that dies after the game says why, and the game can still be saved", async (t) => {
  const { host, guest, page } = await finish(t);
  host.type("quit");
  await guest.reads("The host has closed the game");
  await host.kill();
  await host.start(["--white", "remote"], new URL(host.link).port);
  await guest.reads("a newer invitation has ended it");
  assert.equal(await page.textContent("#heading"), "Black wins");
  assert.match(await guest.save(), /RE\[B\+/);
});

test("a seat is told of a second device, even one that has left, but not of its own reload", async (t) => {
  const { host, guest, page } = await begin(t);
  await page.reload();
  await guest.reads("Your turn");

  await page.goto("about:blank");
  const second = await Guest.open(t, browser, host.link);
  await second.reads("2 devices have your seat");
  await second.page.close();
  await page.goto(host.link);
  await guest.reads("2 devices have your seat");
  await page.tap("#understood");
  await guest.play("c3");

  await Guest.open(t, browser, host.link);
  await guest.reads("3 devices have your seat");
});

test("a watcher steps through a finished game, by finger and by key", async (t) => {
  const { host, guest } = await finish(t);
  const watcher = await Guest.open(t, browser, host.watchLink);
  const { page } = watcher;
  await page.tap("#back");
  await watcher.reads("Move 4 of 5");
  assert.equal(await watcher.stones(), "h8 a1 h9 c1");
  assert.equal(await page.locator(".winning-row").count(), 0);
  await page.tap("#start");
  assert.equal(await watcher.stones(), "");
  assert.ok(await page.isDisabled("#back"));
  await page.keyboard.press("ArrowRight");
  await page.tap("#forward");
  assert.equal(await watcher.stones(), "h8 a1");
  await page.tap("#end");
  assert.equal(await page.locator(".winning-row").count(), 3);

  // A game that goes on after all is shown as it stands.
  await page.tap("#start");
  host.type("undo");
  await guest.page.tap("#agree");
  await watcher.sees("c1");
  assert.deepEqual(watcher.problems, []);
});
