// What is kept for the next visit, where the browser allows it.

/** @typedef {"name" | "language" | "device"} Key */

/** @param {Key} key */
export function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It then lasts as long as the page.
  }
}

/** Tells the host that a reload or a second tab is not a second device. */
export function deviceId() {
  const id = remembered("device") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember("device", id);
  return id;
}
