// The guest's page. The host judges everything; this only shows what it says, and passes on what is chosen.

import { find, setButtons, setText } from "./elements.js";
import { Game } from "./game.js";
import { remember, remembered } from "./memory.js";
import { showClocks, showPlayers } from "./players.js";
import { promptOf } from "./prompt.js";
import { toolsOf } from "./tools.js";
import { chinese } from "./words.zh.js";
import { english, hostSays } from "./words.js";

/** @import { Board, State } from "./messages.js" */
/** @import { Words } from "./words.js" */

const remarkTime = 3500;

/** How far each key steps through a finished game. @type {Record<string, number | undefined>} */
const stepKeys = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

const spoken = remembered("language") ?? navigator.languages.find((code) => /^(zh|en)/.test(code));
let words = spoken?.startsWith("zh") ? chinese : english;
let remarkTimer = 0;
let movesListed = "";
const game = new Game(show, remark);

/** @param {(words: Words) => string} say */
function remark(say) {
  const bubble = setText("#remark", say(words));
  bubble.hidden = false;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    bubble.hidden = true;
  }, remarkTime);
}

function show() {
  document.documentElement.lang = words.language;
  document.title = game.isOwnTurn ? `${words.yourTurn} · ${words.title}` : words.title;
  setText("#language", words.otherLanguage);
  const status = game.connection.status;
  const statusText = status === "connected" || status === "connecting" ? words.status[status] : words.status.offline;
  setText("#connection span", statusText);
  find("#connection", HTMLElement).className = status;

  const prompt = promptOf(game, words);
  find("#prompt", HTMLElement).className = `card ${prompt.tone ?? ""}`;
  setText("#heading", prompt.heading);
  setText("#text", prompt.text ?? "");
  setButtons(find("#choices", HTMLElement), prompt.choices ?? []);

  const state = game.state;
  document.body.classList.toggle("outside", !state);
  setText("#rules", state ? rulesOf(state) : words.title);
  if (!state) return;
  showPlayers(game, state, words);
  const board = boardLookedAt(state.board);
  showBoard(board, state.paused);
  listMoves(state.paused ? [] : board.moves);
  setButtons(find("#tools", HTMLElement), toolsOf(game, state, words));
}

/** @param {State} state */
function rulesOf(state) {
  const { rules, you } = state;
  const parts = [words.rule[rules.rule]];
  if (rules.win !== 5) parts.push(words.inARow(rules.win));
  parts.push(hostSays(state, "opening", words), hostSays(state, "foulRule", words));
  if (!you) parts.push(words.watching);
  return parts.filter(Boolean).join(" · ");
}

/** @param {string | null} action */
function pointIn(action) {
  return action && /^[a-z]\d+$/.test(action) ? action : null;
}

/** @param {Board} board */
function boardLookedAt(board) {
  return game.lookingAt === null ? board : { ...board, moves: board.moves.slice(0, game.lookingAt), outcome: null };
}

/** @param {Board} board @param {boolean} isHidden */
function showBoard(board, isHidden) {
  const { view, aim } = game;
  view.svg.setAttribute("aria-label", words.board);
  view.draw(board, {
    isHidden,
    showsArea: game.isOwnTurn,
    hint: pointIn(game.hint),
    foulRows: game.foulRows,
  });
  const point = pointIn(game.sent) ?? (game.wantsPoint ? (aim.point ?? aim.hovered) : null);
  const colour = point && !game.hasStone(point) ? board.nextStone : null;
  view.drawAim(point, colour, point === aim.point);
}

/** @param {Board["moves"]} moves */
function listMoves(moves) {
  const texts = moves.map(([, move]) => (move === "pass" ? words.pass : move.toUpperCase()));
  const last = moves.length - 1;
  const lastMove = last < 0 ? "" : `${words.colour[moves[last][0]]} ${texts[last]}`;
  setText("#spoken", game.aim.point?.toUpperCase() ?? lastMove);
  if (texts.join() === movesListed) return;
  movesListed = texts.join();

  const list = find("#moves", HTMLElement);
  list.replaceChildren();
  for (const [index, [colour]] of moves.entries()) {
    const number = Object.assign(document.createElement("span"), { textContent: index + 1 });
    const stone = Object.assign(document.createElement("i"), { className: `stone ${colour}` });
    list.appendChild(document.createElement("li")).append(number, stone, texts[index]);
  }
  list.scrollTop = list.scrollHeight;
}

find("#language", HTMLElement).addEventListener("click", () => {
  words = words === english ? chinese : english;
  remember("language", words.language);
  show();
});
const ownName = find(".player:first-child .name", HTMLInputElement);
ownName.addEventListener("input", () => {
  game.typedName = ownName.value;
});
ownName.addEventListener("blur", () => game.sendTypedName());
ownName.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) ownName.blur();
});
document.addEventListener("keydown", (event) => {
  const steps = stepKeys[event.key];
  if (steps && !event.altKey && event.target !== ownName) game.lookBy(steps);
});
// A new link differs from the old one only after the #, so the browser would not load it by itself.
window.addEventListener("hashchange", () => location.reload());
setInterval(() => game.state && showClocks(game, game.state), 200);

game.connection.open();
show();
