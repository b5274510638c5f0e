// Takes in the turn code that follows the # of a link. A link is somebody else's input, so this signs nothing.

import { drawProblem } from "../play/attempt.js";
import { closeDialogs, openDialog } from "../play/dialog.js";

/** @import { Answer, Request } from "../protocol.js" */

/**
 * Follows the link that opened the page, and any that is opened in its tab later.
 * @param {(request: Request) => Promise<Answer>} visit
 */
export function followLinks(visit) {
  async function follow() {
    if (!/^#scrip\d/.test(location.hash)) return;
    closeDialogs();
    // The code stays in the address until it has been answered, in case the page reloads to update itself.
    const answer = await visit({ call: "receive", text: location.href });
    history.replaceState(null, "", answer.screen ? `#game=${encodeURIComponent(answer.screen.game)}` : location.pathname);
    if (answer.error) openDialog("This link was not taken in", drawProblem(answer.error));
  }
  addEventListener("hashchange", follow);
  return follow();
}
