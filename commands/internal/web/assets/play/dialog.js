// A dialog over the page.

import { button, h } from "../parts/dom.js";

/**
 * Opens a dialog, which is removed when it closes.
 * @param {string} title
 * @param {import("../parts/dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), ...content,
    button("×", () => dialog.close(), { class: "close", "aria-label": "Close" }));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Closes every dialog. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
