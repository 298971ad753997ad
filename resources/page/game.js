import { Aim } from "./aim.js";
import { BoardView } from "./board.js";
import { Connection } from "./connection.js";
import { deviceId, remember, remembered } from "./memory.js";
import { hostSays } from "./words.js";

/** @import { Colour, GuestMessage, HostMessage, Refused, Request, Seat, State } from "./messages.js" */
/** @import { Words } from "./words.js" */

/** A new question may appear where a finger is already on its way down. */
const timeToNoticeQuestion = 600;

/** @param {State} state @param {Seat} seat @returns {Colour} */
export function colourOf(state, seat) {
  return seat === state.board.black ? "black" : "white";
}

/** @param {Seat} seat @returns {Seat} */
export function opponentOf(seat) {
  return seat === "first" ? "second" : "first";
}

/** What the host last said, and what the person here is in the middle of. */
export class Game {
  /**
   * @param {() => void} onChange
   * @param {(say: (words: Words) => string) => void} onRemark
   */
  constructor(onChange, onRemark) {
    this.onChange = onChange;
    this.onRemark = onRemark;
    /** @type {State | null} */
    this.state = null;
    this.stateTime = 0;
    /** A move that the host has not confirmed yet. @type {string | null} */
    this.sent = null;
    /** @type {string | null} */
    this.hint = null;
    /** @type {string[][]} */
    this.foulRows = [];
    /** What is about to be done, once it is confirmed. @type {"resign" | "pass" | null} */
    this.confirming = null;
    this.isQuestionNew = false;
    this.questionTimer = 0;
    /** The number of offers that is about to be declared. */
    this.offerCount = 1;
    /** How many moves of a finished game are on the board; null for all. @type {number | null} */
    this.lookingAt = null;
    /** How many devices the person here knows to have opened their seat. */
    this.devicesKnown = 1;
    this.name = remembered("name") ?? "";
    /** What is in the name's field, until it is sent. @type {string | null} */
    this.typedName = null;
    /** Settles once the host has the name that was sent. @type {Promise<void> | null} */
    this.renaming = null;
    this.wasConnected = false;

    this.view = new BoardView();
    this.aim = new Aim(this.view, () => this.noteAim(), (point) => this.play(point));
    const secret = location.hash.toLowerCase().match(/[0-9a-f]{32}/)?.[0] ?? "";
    const device = deviceId();
    const introduce = () => ({ secret, name: this.name, device });
    this.connection = new Connection(introduce, (message) => this.receive(message), () => this.noteLoss());
  }

  get isConnected() {
    return this.connection.status === "connected";
  }

  get isOwnTurn() {
    const state = this.state;
    if (!state?.you || state.paused || state.studying) return false;
    return this.isConnected && state.board.toAct === state.you;
  }

  get wantsPoint() {
    const step = this.state?.board.opening?.step;
    return this.isOwnTurn && !this.sent && step !== "choose" && step !== "declare";
  }

  get isAsked() {
    return this.isConnected && !!this.state?.request && this.state.request.of === this.state.you;
  }

  /** How many devices have opened this seat. */
  get devices() {
    return this.state?.you ? this.state.players[this.state.you].devices : 0;
  }

  /** @param {string} point */
  hasStone(point) {
    return this.state?.board.moves.some((move) => move[1] === point) ?? false;
  }

  noteAim() {
    if (this.aim.point) this.confirming = null;
    if (!this.wantsPoint) this.aim.clear();
    if (this.aim.point && this.isAsked) this.onRemark((words) => words.answerFirst);
    this.onChange();
  }

  noteLoss() {
    this.wasConnected = false;
    this.onChange();
  }

  /** @param {string} point */
  play(point) {
    if (this.wantsPoint) this.act(point);
  }

  /** @param {string} action */
  act(action) {
    if (!this.state) return;
    this.sent = action;
    this.aim.clear();
    this.send({ type: "act", turn: this.state.turn, action });
  }

  /** @param {Request} request */
  ask(request) {
    this.aim.clear();
    if (this.state) this.send({ type: "ask", turn: this.state.turn, request });
  }

  /** @param {"resign" | "pass" | null} deed */
  confirm(deed) {
    this.confirming = deed;
    this.aim.clear();
    this.onChange();
  }

  /** @param {number} count */
  setOfferCount(count) {
    this.offerCount = count;
    this.onChange();
  }

  /** Steps through a finished game. @param {number} moveCount It may lie beyond either end. */
  lookAt(moveCount) {
    if (!this.state?.board.outcome) return;
    this.lookingAt = moveCount < this.state.board.moves.length ? Math.max(moveCount, 0) : null;
    this.onChange();
  }

  /** @param {number} steps */
  lookBy(steps) {
    this.lookAt((this.lookingAt ?? this.state?.board.moves.length ?? 0) + steps);
  }

  acknowledgeDevices() {
    this.devicesKnown = this.devices;
    this.onChange();
  }

  sendTypedName() {
    if (this.typedName === null) return;
    this.name = this.typedName;
    this.typedName = null;
    remember("name", this.name);
    this.connection.send({ type: "name", name: this.name });
    const renaming = this.connection.ping().then(() => {
      if (this.renaming === renaming) this.renaming = null;
      this.onChange();
    });
    this.renaming = renaming;
  }

  /** The finished game, with a name that has only just been typed. @param {State} finished */
  async recordOf(finished) {
    this.sendTypedName();
    await this.renaming;
    return (this.state?.game === finished.game && this.state.sgf) || finished.sgf;
  }

  /** @param {GuestMessage} message */
  send(message) {
    // Some phones leave the name's field in focus when a button is pressed, and so report no change.
    this.sendTypedName();
    this.connection.send(message);
    this.onChange();
  }

  /** @param {HostMessage} message */
  receive(message) {
    if (message.type === "state") {
      this.takeState(message);
    } else if (message.type === "refused") {
      this.takeRefusal(message);
    } else if (message.type === "declined") {
      this.onRemark((words) => words.declined[message.request]);
    } else if (message.type === "hint" && message.turn === this.state?.turn) {
      this.hint = message.action;
      if (this.hint.startsWith("declare-")) this.offerCount = Number(this.hint.slice("declare-".length));
    } else {
      return;
    }
    this.onChange();
  }

  /** @param {State} state */
  takeState(state) {
    const before = this.state;
    const devicesBefore = this.devices;
    this.state = state;
    this.stateTime = performance.now();
    if (state.game !== before?.game) this.aim.reset();
    if (state.game !== before?.game || !state.board.outcome) this.lookingAt = null;
    // A host that has restarted counts afresh.
    this.devicesKnown = Math.min(this.devicesKnown, this.devices);
    if (this.devices > Math.max(devicesBefore, 1)) this.noteQuestion();
    if (state.turn !== before?.turn) {
      this.sent = null;
      this.hint = null;
      this.foulRows = [];
      this.offerCount = 1;
      this.aim.clear();
      if (this.confirming === "pass") this.confirming = null;
      if (state.board.outcome || (this.isOwnTurn && !this.wantsPoint)) this.noteQuestion();
    }
    if (!state.may.includes("resign")) this.confirming = null;
    if (state.request && state.request.id !== before?.request?.id) this.noteQuestion();
    if (before?.game === state.game) this.remarkOnNews(before, state);

    const hadAskedForHint = before?.request?.kind === "help" && before.request.of !== state.you;
    if (hadAskedForHint && state.may.includes("hint")) this.connection.send({ type: "hint", turn: state.turn });

    // A move that a dropped connection may have lost is sent again. Its stamp makes that safe.
    if (this.sent && !this.wasConnected) this.act(this.sent);
    this.wasConnected = true;
  }

  noteQuestion() {
    this.aim.clear();
    this.confirming = null;
    this.isQuestionNew = true;
    clearTimeout(this.questionTimer);
    this.questionTimer = setTimeout(() => {
      this.isQuestionNew = false;
      this.onChange();
    }, timeToNoticeQuestion);
  }

  /** What the board alone does not make plain. @param {State} before @param {State} state */
  remarkOnNews(before, state) {
    const moves = state.board.moves;
    const [colour, move] = moves[moves.length - 1] ?? [];
    const you = state.you;
    if (moves.length < before.board.moves.length) {
      this.onRemark((words) => words.takenBack);
    } else if (moves.length > before.board.moves.length && move === "pass") {
      this.onRemark((words) => words.passes(words.colour[colour]));
    } else if (you && state.board.black !== before.board.black) {
      this.onRemark((words) => words.swapped[colourOf(state, you)]);
    } else if (state.help && !before.help) {
      this.onRemark((words) => words.helpIsOn);
    }
  }

  /** @param {Refused} refused */
  takeRefusal(refused) {
    const { reason, action, foul } = refused;
    // The first copy of a move that was sent twice has been played.
    if (reason === "not-now" && action && action !== this.sent) return;
    this.sent = null;
    this.foulRows = foul?.rows ?? [];
    this.onRemark((words) => {
      if (reason === "occupied") return words.occupied(action.toUpperCase());
      return hostSays(refused, "refusal", words) || words.notNow;
    });
  }
}
