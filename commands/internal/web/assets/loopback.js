// Starts the page of "scrip open", which reaches the session over HTTP on loopback.

import { start } from "./play/app.js";

start({
  async call(request) {
    const response = await fetch("call", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) });
    if (response.headers.get("Content-Type")?.startsWith("application/json")) return response.json();
    return { error: { kind: "system", message: await response.text() } };
  },
});
