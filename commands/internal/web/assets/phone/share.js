// Buttons that pass some text or a file to another program.

import { button, fill, h } from "../parts/dom.js";

/**
 * @param {string} label
 * @param {string} text
 * @param {HTMLElement} outcome It says that the text is copied, or else shows it to be copied by hand.
 */
export function copyButton(label, text, outcome) {
  return button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      fill(outcome, h("p", { class: "said" }, "It is copied."));
    } catch {
      fill(outcome, h("textarea", { class: "long-text", rows: 4, readonly: true, "aria-label": "The text to copy" }, text));
    }
  }, { class: "copy" });
}

/**
 * Makes a button for the device's own list of apps, if the browser can share the thing.
 * @param {string} label
 * @param {ShareData} shared
 */
export function shareButton(label, shared) {
  // Sharing fails if the player changes their mind, which needs no remark.
  return navigator.canShare?.(shared) && button(label, () => navigator.share(shared).catch(() => {}));
}
