// The player's key: asking for a backup as soon as there is one, and restoring it.

import { button, fill, h, setAttributes } from "../parts/dom.js";
import { drawProblem, showBeside } from "../play/attempt.js";
import { closeDialogs, openDialog } from "../play/dialog.js";
import { labelled } from "../play/fields.js";
import { requestToReceive, saveFile } from "../play/post.js";
import { copyButton, shareButton } from "./share.js";

export class Keyring {
  #call;
  #onRestored;
  /** The button in the bar at the top, which stands out while the key has no backup. */
  button = button("Key", () => this.openBackup(), { id: "key", hidden: true });

  /**
   * @param {import("./engine.js").Call} call
   * @param {() => void} onRestored
   */
  constructor(call, onRestored) {
    this.#call = call;
    this.#onRestored = onRestored;
  }

  /** Brings the button up to date, and gives the key's state. */
  async refresh() {
    const { key = {} } = await this.#call({ call: "key" });
    setAttributes(this.button, { hidden: !key.fingerprint, class: !key.backedUp && "urgent", title: !key.backedUp && "Your key has no backup" });
    return key;
  }

  async askForBackup() {
    const { fingerprint, backedUp } = await this.refresh();
    if (fingerprint && !backedUp) await this.openBackup();
  }

  async openBackup() {
    const [{ fingerprint }, { file, error }] = await Promise.all([this.refresh(), this.#call({ call: "backup" })]);
    if (!file) return void openDialog("Your key", error && drawProblem(error));
    const outcome = h("div", { role: "status" });
    const done = async () => {
      await this.#call({ call: "backed-up" });
      await this.refresh();
      dialog.close();
    };
    closeDialogs();
    const dialog = openDialog("Back up your key",
      h("p", {}, "Your key signs your moves, and only this browser has it. Browsers lose their storage: Safari clears a site's after a week without a visit, ",
        "and a page on the home screen has storage of its own."),
      h("p", {}, "Keep a copy where only you can read it, such as in a password manager. With it and any whole log you can play on, here or on a computer."),
      h("div", { class: "actions" }, button("Save it as a file", () => saveFile(file), { id: "save-key", class: "primary" }),
        copyButton("Copy it", file.text, outcome), shareButton("Share it", { files: [new File([file.text], file.name, { type: file.type })] })),
      outcome,
      h("p", { class: "hint" }, "Its fingerprint is no secret: ", h("code", {}, fingerprint)),
      drawPersistence(),
      h("div", { class: "actions" }, button("I have kept a copy", done, { id: "backed-up" }), button("Restore another key", () => this.openRestore())));
  }

  openRestore() {
    const [file, text] = [h("input", { type: "file" }), h("textarea", { rows: 3, required: true, autocomplete: "off", spellcheck: "false", class: "long-text" })];
    const form = h("form", { class: "form" }, labelled("The file of your key", file), labelled("Or paste its text", text), h("button", { class: "primary" }, "Restore"));
    /** @param {File|string} backup */
    const restore = async (backup) => {
      const { error } = await this.#call({ ...(await requestToReceive(backup)), call: "restore" });
      if (error) return showBeside(form, drawProblem(error));
      await this.refresh();
      closeDialogs();
      this.#onRestored();
      openDialog("Your key is back", h("p", { id: "restored" }, "If your game is not here, ask any player for the whole log, and choose Receive a turn."), drawPersistence());
    };
    file.addEventListener("change", () => file.files?.[0] && restore(file.files[0]));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      restore(text.value);
    });
    closeDialogs();
    openDialog("Restore your key", form);
  }
}

/** Asks the browser for lasting storage, and says what it answers. */
function drawPersistence() {
  const note = h("p", { class: "hint" });
  Promise.resolve(navigator.storage?.persist?.()).then((lasting) => fill(note, lasting
    ? "This browser has agreed to keep the page's storage, unless you clear it."
    : "This browser has not promised to keep the page's storage."));
  return note;
}
