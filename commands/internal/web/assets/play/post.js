// Play by post: taking in what the others sent, and sending or saving the answer.

import { button, fill, h } from "../parts/dom.js";
import { drawProblem, showBeside } from "./attempt.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { drawField, labelled } from "./fields.js";

/** @import { Answer, Letter, Request, SavedFile } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** @typedef {(sent: File|string) => Promise<Answer>} Receive Takes in a mail, a log or a turn code, and shows its game. */

/** @param {SavedFile} file */
export function saveFile({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File|string} sent
 * @returns {Promise<Request>}
 */
export function requestToReceive(sent) {
  if (typeof sent === "string") return Promise.resolve({ call: "receive", text: sent });
  return new Promise((resolve) => {
    const reader = new FileReader();
    // A folder, or a file that cannot be read, is sent as an empty one and refused as that.
    reader.addEventListener("loadend", () => resolve({ call: "receive", file: String(reader.result ?? "").replace(/^[^,]*,?/, "") }));
    reader.readAsDataURL(sent);
  });
}

/**
 * Receives whatever is dropped on the page.
 * @param {Receive} receive
 */
export function acceptDrops(receive) {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file && event.target instanceof Element && event.target.matches("input, textarea")) return;
    event.preventDefault();
    const sent = file ?? event.dataTransfer?.getData("text");
    const { error } = sent ? await receive(sent) : { error: undefined };
    if (error) openDialog("Not received", drawProblem(error));
  });
}

/** @param {Receive} receive */
export function openReceive(receive) {
  const [file, text] = [h("input", { type: "file" }), h("textarea", { rows: 4, required: true })];
  const form = h("form", { class: "form" },
    h("p", { class: "hint" }, "You can also drop a mail or a log anywhere on the page."),
    labelled("A saved mail or a log", file), labelled("Or paste a mail, a link or a turn code", text), h("button", { class: "primary" }, "Receive"));
  /** @param {File|string} sent */
  const take = async (sent) => {
    const { error } = await receive(sent);
    if (error) showBeside(form, drawProblem(error));
    else dialog.close();
  };
  file.addEventListener("change", () => file.files?.[0] && take(file.files[0]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    take(text.value);
  });
  const dialog = openDialog("Receive a turn", form);
}

/**
 * Offers the ways to get a letter to the others.
 * @param {Game} game
 * @param {Letter} letter
 */
export function openLetter(game, { to, subject, link, mailto, addresses = [], log, said = [] }) {
  const outcome = h("div", { role: "status" });
  /** @param {string} text */
  const tell = (text) => fill(outcome, h("p", { class: "said" }, text));
  const fields = addresses.map(drawField);
  /** @type {(call: "send"|"mail", control: HTMLButtonElement) => Promise<void>} */
  const post = (call, control) => game.link.work(async () => {
    control.disabled = true;
    const { error, file } = await game.ask({ call, at: undefined, words: fields.flatMap(({ words }) => words()) });
    control.disabled = false;
    if (error) fill(outcome, drawProblem(error));
    else if (file) saveFile(file);
    else closeDialogs();
  });
  /** @param {string} text */
  const copy = (text) => navigator.clipboard.writeText(text).then(() => tell("It is copied."), () => tell(text));
  closeDialogs();
  openDialog("Send your turn",
    h("p", {}, h("b", {}, subject)),
    to.length > 0 && h("p", { class: "hint" }, `To ${to.join(", ")}`),
    ...said.map((sentence) => h("p", {}, sentence)),
    fields.length > 0 && h("div", { class: "fields" }, ...fields.map(({ element }) => element)),
    h("div", { class: "actions" },
      game.screen.post?.canSend && button("Send it now", (control) => post("send", control), { class: "primary", id: "send-now" }),
      mailto && h("a", { class: "button", href: mailto }, "Open in my mail program"),
      link && button("Copy for a chat", () => copy(link)),
      button("Save the mail", (control) => post("mail", control), { id: "save-mail" }),
      button("Save the log", () => saveFile(log))),
    outcome);
}
