// The row of buttons at the foot of the page.

/** @import { Choice } from "./elements.js" */
/** @import { Game } from "./game.js" */
/** @import { Request, State } from "./messages.js" */
/** @import { Words } from "./words.js" */

/** @param {Game} game @param {State} state @param {Words} words @returns {Choice[]} */
export function toolsOf(game, state, words) {
  if (state.board.outcome) return toolsAfterGame(game, state, words);
  if (!state.you) return [];
  const tools = [asking(game, state, "take-back", words), asking(game, state, "draw", words)];
  if (state.clock.kind !== "none") tools.push(asking(game, state, "pause", words));
  // Passing is rare, so it takes a place only while the host offers it.
  if (state.board.choices.includes("pass")) {
    tools.push({ id: "pass", text: words.pass, chosen: () => game.confirm("pass"), isDisabled: !game.wantsPoint });
  }
  const hint = () => game.send({ type: "hint", turn: state.turn });
  const isHintOff = !game.isConnected || !state.may.includes("hint");
  tools.push(
    state.help ? { id: "hint", text: words.ask.help, chosen: hint, isDisabled: isHintOff } : asking(game, state, "help", words),
    {
      id: "resign",
      text: words.resign,
      chosen: () => game.confirm("resign"),
      isDisabled: !game.isConnected || !state.may.includes("resign"),
    },
  );
  return tools;
}

/** @param {Game} game @param {State} state @param {Request} request @param {Words} words @returns {Choice} */
export function asking(game, state, request, words) {
  const isDisabled = !game.isConnected || !state.may.includes(request);
  return { id: request, text: words.ask[request], chosen: () => game.ask(request), isDisabled };
}

/**
 * These need no connection, and no question hides them.
 * @param {Game} game @param {State} state @param {Words} words @returns {Choice[]}
 */
function toolsAfterGame(game, state, words) {
  /** @type {(id: keyof Words["step"], symbol: string, steps: number) => Choice} */
  const step = (id, symbol, steps) => {
    const isDisabled = steps > 0 ? game.lookingAt === null : (game.lookingAt ?? state.board.moves.length) === 0;
    return { id, text: symbol, label: words.step[id], kind: "arrow", chosen: () => game.lookBy(steps), isDisabled };
  };
  return [
    step("start", "«", -Infinity),
    step("back", "‹", -1),
    step("forward", "›", 1),
    step("end", "»", Infinity),
    { id: "save", text: words.save, chosen: () => saveGame(game, state) },
  ];
}

/** @param {Game} game @param {State} state */
async function saveGame(game, state) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await game.recordOf(state)], { type: "application/x-go-sgf" }));
  link.download = `gomoku-${state.date}-${state.game}.sgf`;
  link.click();
}
