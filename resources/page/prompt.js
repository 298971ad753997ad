// What the card beside the board says, and which buttons it has.

import { colourOf, opponentOf } from "./game.js";
import { nameOf } from "./players.js";
import { asking } from "./tools.js";
import { hostSays } from "./words.js";

/** @import { Choice } from "./elements.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome, State } from "./messages.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{heading: string, text?: string, choices?: Choice[], tone?: "active" | "problem"}} Prompt */

/** @param {Game} game @param {Words} words @returns {Prompt} */
export function promptOf(game, words) {
  const state = game.state;
  if (state?.board.outcome) return outcomePrompt(game, state, state.board.outcome, words);
  if (!state || !game.isConnected) return connectionPrompt(game, words);
  if (game.confirming) return confirmingPrompt(game, state, game.confirming, words);
  if (game.devices > game.devicesKnown) return devicesPrompt(game, words);
  // A finger cannot take back its aim, so the aim must not hide what needs an answer.
  if (game.aim.point && !game.isAsked) return aimPrompt(game, state, game.aim.point, words);
  if (state.request) return requestPrompt(game, state, state.request, words);
  if (state.studying) return { heading: words.waiting, text: words.hostIsStudying };
  if (state.paused) {
    const choices = state.you ? [asking(game, state, "resume", words)] : [];
    return { heading: words.paused, text: words.boardIsHidden, choices };
  }
  return game.isOwnTurn ? turnPrompt(game, state, words) : waitingPrompt(state, words);
}

/** @param {(string | undefined)[]} sentences */
function linesOf(...sentences) {
  return sentences.filter(Boolean).join("\n");
}

/** @param {Game} game @param {Words} words @returns {Prompt} */
function connectionPrompt(game, words) {
  const { status, isTurnedAway } = game.connection;
  if (status === "connecting" || status === "connected") return { heading: words.status.connecting };
  const [heading, text] = words.trouble[status];
  const mayRetry = isTurnedAway && status !== "wrong-link";
  const choices = mayRetry ? [{ id: "reload", text: words.tryAgain, chosen: () => location.reload() }] : [];
  return { heading, text, choices, tone: "problem" };
}

/** @param {Game} game @param {Words} words @returns {Prompt} */
function devicesPrompt(game, words) {
  const chosen = () => game.acknowledgeDevices();
  return {
    heading: words.openedOnDevices(game.devices),
    text: words.eachDeviceCanPlay,
    tone: "problem",
    choices: [{ id: "understood", text: words.understood, chosen, isDisabled: game.isQuestionNew }],
  };
}

/** @param {Game} game @param {State} state @param {"resign" | "pass"} deed @param {Words} words @returns {Prompt} */
function confirmingPrompt(game, state, deed, words) {
  const resign = () => game.send({ type: "resign", game: state.game });
  const pass = () => game.act("pass");
  return {
    heading: words.really[deed],
    tone: "problem",
    choices: [
      deed === "pass"
        ? { id: "pass-now", text: words.pass, chosen: pass }
        : { id: "resign-now", text: words.resign, chosen: resign },
      { id: "play-on", text: words.playOn, chosen: () => game.confirm(null), kind: "primary" },
    ],
  };
}

/** @param {Game} game @param {State} state @param {string} point @param {Words} words @returns {Prompt} */
function aimPrompt(game, state, point, words) {
  const name = point.toUpperCase();
  const foul = state.board.fouls[point];
  const isTaken = game.hasStone(point);
  const foulRule = foul ? hostSays(state, "foulRule", words) : "";
  let text = adviceOf(game, state, words) || words.adjust;
  if (state.request) text = words.moveWithdraws;
  if (foul) text = hostSays(state, foul, words).replace("{point}", name);
  if (isTaken) text = words.occupied(name);
  const place = () => game.play(point);

  /** @type {(id: keyof Words["arrow"], symbol: string, across: number, down: number) => Choice} */
  const arrow = (id, symbol, across, down) => {
    return { id, text: symbol, label: words.arrow[id], kind: "arrow", chosen: () => game.aim.step(across, down) };
  };
  return {
    heading: foulRule || words.yourTurn,
    text,
    tone: foul ? "problem" : "active",
    choices: [
      arrow("left", "←", -1, 0),
      arrow("up", "↑", 0, -1),
      arrow("down", "↓", 0, 1),
      arrow("right", "→", 1, 0),
      { id: "place", text: words.place(name), chosen: place, kind: foul ? undefined : "primary", isDisabled: isTaken },
    ],
  };
}

/**
 * @param {Game} game @param {State} state @param {NonNullable<State["request"]>} request @param {Words} words
 * @returns {Prompt}
 */
function requestPrompt(game, state, { id, kind, of }, words) {
  const isDisabled = game.isQuestionNew;
  if (state.you === opponentOf(of)) {
    const withdraw = () => game.send({ type: "withdraw", id });
    const choices = [{ id: "withdraw", text: words.withdraw, chosen: withdraw, isDisabled }];
    return { heading: words.awaitingAnswer, text: words.youAsked[kind], choices };
  }
  const text = words.asks[kind](nameOf(state, opponentOf(of), words));
  if (!state.you) return { heading: words.awaitingAnswer, text };
  const answer = (/** @type {boolean} */ granted) => () => game.send({ type: "answer", id, granted });
  return {
    heading: words.question[kind],
    text,
    tone: "active",
    choices: [
      { id: "agree", text: words.agree, chosen: answer(true), kind: "primary", isDisabled },
      { id: "decline", text: words.decline, chosen: answer(false), isDisabled },
    ],
  };
}

/**
 * The result stays in sight, and whatever happens after the game is said under it.
 * @param {Game} game @param {State} state @param {Outcome} outcome @param {Words} words @returns {Prompt}
 */
function outcomePrompt(game, state, outcome, words) {
  const hasWon = state.you !== null && outcome.winner === colourOf(state, state.you);
  const result = words.result[outcome.winner ?? "draw"];
  const detail =
    game.lookingAt === null ? reasonOf(state, outcome, words) : words.moveOf(game.lookingAt, state.board.moves.length);
  const sequel = sequelOf(game, state, words);
  return { ...sequel, heading: hasWon ? words.youWin(result) : result, text: linesOf(detail, sequel.text) };
}

/** @param {Game} game @param {State} state @param {Words} words @returns {Omit<Prompt, "heading">} */
function sequelOf(game, state, words) {
  if (!game.isConnected) {
    const trouble = connectionPrompt(game, words);
    return { ...trouble, text: words.sentences(trouble.heading, trouble.text ?? "") };
  }
  if (game.devices > game.devicesKnown) {
    const notice = devicesPrompt(game, words);
    return { ...notice, text: notice.heading };
  }
  if (state.request) return requestPrompt(game, state, state.request, words);
  if (!state.you) return { tone: "active" };
  const choices = [asking(game, state, "rematch", words), asking(game, state, "take-back", words)];
  choices[0].kind = "primary";
  for (const choice of choices) choice.isDisabled = choice.isDisabled || game.isQuestionNew;
  return { tone: "active", choices };
}

/** @param {State} state @param {Outcome} outcome @param {Words} words */
function reasonOf(state, { winner, reason, rows }, words) {
  const loser = words.colour[winner === "black" ? "white" : "black"];
  switch (reason) {
    case "line": {
      const row = rows[0].map((point) => point.toUpperCase());
      return words.wonByRow(row.length, row[0], row[row.length - 1]);
    }
    case "resignation":
      return words.resigned(loser);
    case "time":
      return words.outOfTime(loser);
    case "full-board":
    case "passes":
    case "agreement":
      return words.drawn[reason];
    default:
      return hostSays(state, reason, words);
  }
}

/** What bears on the move at hand, if anything does. @param {Game} game @param {State} state @param {Words} words */
function adviceOf(game, state, words) {
  if (state.board.opening) return hostSays(state, "instruction", words);
  if (game.hint) return words.hintIs(game.hint.toUpperCase());
  return Object.keys(state.board.fouls).length > 0 ? hostSays(state, "foulWarning", words) : "";
}

/** @param {Game} game @param {State} state @param {Words} words @returns {Prompt} */
function turnPrompt(game, state, words) {
  const howTo = matchMedia("(pointer: coarse)").matches ? words.howToTouch : words.howToClick;
  const isDisabled = game.sent !== null || game.isQuestionNew;
  /** @type {(action: string) => Choice} */
  const decision = (action) => ({
    id: action,
    text: hostSays(state, action, words),
    chosen: () => game.act(action),
    kind: action === game.hint ? "primary" : undefined,
    isDisabled,
  });
  const actions = state.board.choices.filter((action) => action !== "pass");
  const isDeclaring = state.board.opening?.step === "declare";
  return {
    heading: words.yourTurn,
    text: adviceOf(game, state, words) || howTo,
    tone: "active",
    choices: isDeclaring ? declaringChoices(game, actions.length, isDisabled, words) : actions.map(decision),
  };
}

/**
 * The number is stepped to, as a button for each of up to 16 would be narrower than a finger.
 * @param {Game} game @param {number} most @param {boolean} isDisabled @param {Words} words @returns {Choice[]}
 */
function declaringChoices(game, most, isDisabled, words) {
  const count = game.offerCount;
  /** @type {(id: "fewer" | "more", symbol: string, next: number) => Choice} */
  const step = (id, symbol, next) => {
    const chosen = () => game.setOfferCount(next);
    return { id, text: symbol, label: words[id], kind: "arrow", chosen, isDisabled: next < 1 || next > most };
  };
  const declare = () => game.act(`declare-${count}`);
  return [
    step("fewer", "−", count - 1),
    step("more", "+", count + 1),
    { id: "declare", text: words.declare(count), chosen: declare, kind: "primary", isDisabled },
  ];
}

/** @param {State} state @param {Words} words @returns {Prompt} */
function waitingPrompt(state, words) {
  const seat = state.board.toAct ?? "first";
  const watchers = state.watchers > 0 ? [words.watchers(state.watchers)] : [];
  const progress = state.board.moves.length > 0 ? [words.moveNumber(state.board.moves.length)] : [];
  const opening = hostSays(state, "declared", words) || hostSays(state, "summary", words);
  const text = linesOf(opening, [...progress, ...watchers].join(" · "));
  return { heading: words.waitingFor(nameOf(state, seat, words)), text };
}
