// Sends a turn from a phone: by the mail program, to a chat, or as a whole log.

import { button, h } from "../parts/dom.js";
import { closeDialogs, openDialog } from "../play/dialog.js";
import { saveFile } from "../play/post.js";
import { copyButton, shareButton } from "./share.js";

/**
 * @param {import("../protocol.js").Letter} letter
 * @param {() => unknown} onPassed It is called when the turn is passed to another program.
 */
export function openSend({ to, subject, link, mailto, log, said = [] }, onPassed) {
  const outcome = h("div", { role: "status" });
  const ways = h("div", { class: "actions" },
    mailto && h("a", { id: "mailto", class: "button primary", href: mailto }, "Send by mail"),
    link && shareButton("Share the link", { text: link }),
    link && copyButton("Copy the link", link, outcome));
  for (const way of ways.children) way.addEventListener("click", onPassed);
  closeDialogs();
  openDialog("Send your turn",
    h("p", {}, h("b", {}, subject)),
    to.length > 0 && h("p", { class: "hint" }, `To ${to.join(", ")}`),
    ...said.map((sentence) => h("p", {}, sentence)),
    ways,
    outcome,
    h("p", { class: "hint" }, "A player who has lost the game, or is too far behind, needs the whole log."),
    h("div", { class: "actions" },
      shareButton("Share the whole log", { files: [new File([log.text], log.name, { type: log.type })] }),
      button("Save the whole log", () => saveFile(log), { id: "save-log" })));
}
