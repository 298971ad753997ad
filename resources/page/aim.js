/** @import { BoardView } from "./board.js" */

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Chooses a point. A mouse plays where it clicks, and the keyboard with Enter. A finger only aims, however often
 * it touches: it is wider than a point, and a second try may land where the first did.
 */
export class Aim {
  /**
   * @param {BoardView} view
   * @param {() => void} onMove
   * @param {(point: string) => void} onPlay
   */
  constructor(view, onMove, onPlay) {
    this.view = view;
    this.onMove = onMove;
    this.onPlay = onPlay;
    /** Chosen by finger or keyboard. @type {string | null} */
    this.point = null;
    /** Under the mouse. @type {string | null} */
    this.hovered = null;
    /** Where the mouse's button went down. @type {string | null} */
    this.pressed = null;
    /** Where the arrow keys start from. @type {string | null} */
    this.last = null;
    this.typed = "";

    view.svg.addEventListener("pointerdown", (event) => this.press(event));
    view.svg.addEventListener("pointermove", (event) => this.follow(event));
    view.svg.addEventListener("pointerup", (event) => this.release(event));
    view.svg.addEventListener("pointerleave", () => this.hover(null));
    document.addEventListener("keydown", (event) => this.pressKey(event));
  }

  clear() {
    this.point = null;
    this.typed = "";
  }

  /** For a new game, whose board may not have the old one's points. */
  reset() {
    this.clear();
    this.hovered = null;
    this.last = null;
  }

  /** @param {string | null} point */
  moveTo(point) {
    if (!point || point === this.point) return;
    this.point = point;
    this.last = point;
    this.onMove();
  }

  /** @param {number} across @param {number} down */
  step(across, down) {
    const centre = { x: Math.floor(this.view.columns / 2), y: Math.floor(this.view.rows / 2) };
    const { x, y } = this.last ? this.view.placeOf(this.last) : centre;
    this.typed = "";
    this.moveTo(this.point ? this.view.pointAt(x + across, y + down) : this.view.pointAt(x, y));
  }

  /** @param {string | null} point */
  hover(point) {
    if (point === this.hovered) return;
    this.hovered = point;
    this.onMove();
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.view.svg.classList.remove("keyed");
    this.pressed = event.button === 0 ? this.view.pointUnder(event) : null;
    this.follow(event);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const point = this.view.pointUnder(event);
    if (event.pointerType === "mouse") {
      this.hover(point);
    } else if (event.isPrimary && event.buttons !== 0) {
      this.moveTo(point);
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    const point = this.view.pointUnder(event);
    if (event.pointerType === "mouse" && point && point === this.pressed) this.onPlay(point);
    this.pressed = null;
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
    if (isForBrowser || event.target instanceof HTMLInputElement) return;
    this.view.svg.classList.add("keyed");
    const arrow = arrows[event.key];
    const confirms = event.key === "Enter" || event.key === " ";
    if (arrow) {
      this.step(...arrow);
    } else if (/^[a-z0-9]$/i.test(event.key)) {
      this.type(event.key.toLowerCase());
    } else if (event.key === "Escape" || event.key === "Backspace") {
      this.clear();
      this.onMove();
    } else if (confirms && !(event.target instanceof HTMLButtonElement)) {
      if (this.point) this.onPlay(this.point);
    } else {
      return;
    }
    event.preventDefault();
    this.view.svg.focus();
  }

  /** A letter begins a point's name, and digits go on with it. @param {string} key */
  type(key) {
    this.typed = /\d/.test(key) ? this.typed + key : key;
    const isWhole = /^[a-z]\d+$/.test(this.typed);
    const { x, y } = this.view.placeOf(this.typed);
    // "h16" must not leave the aim on "h1".
    this.point = isWhole ? this.view.pointAt(x, y) : null;
    this.last = this.point ?? this.last;
    this.onMove();
  }
}
