// The ledger. Only the rows near the present line are laid out, so a long game stays quick.

const batch = 150;
const ledger = { rows: [], first: 0, end: 0 };

function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

function ledgerRow(transfer) {
  const link = element("a", "", transfer.line);
  link.href = `#${transfer.line}`;
  return element("tr", "",
    element("td", "figure", link),
    element("td", "", transfer.from, element("small", "", transfer.fromHas)),
    element("td", "", transfer.to, element("small", "", transfer.toHas)),
    element("td", "figure", transfer.amount),
    element("td", "", transfer.purpose));
}

function layOutLedger(first, end) {
  ledger.first = Math.max(first, 0);
  ledger.end = Math.min(end, ledger.rows.length);
  $("#transfers tbody").replaceChildren(...ledger.rows.slice(ledger.first, ledger.end).map(ledgerRow));
  $("#earlier").hidden = ledger.first === 0;
  $("#later").hidden = ledger.end === ledger.rows.length;
  return markLedger();
}

function markLedger() {
  const laidOut = all("#transfers tbody tr");
  laidOut.forEach((row, i) => (row.className = ["", "present", "future"][1 + Math.sign(ledger.rows[ledger.first + i].line - line)]));
  return laidOut;
}

function showLedger() {
  const latest = Math.max(ledger.rows.findLastIndex((transfer) => transfer.line <= line), 0);
  const laidOut = latest >= ledger.first && latest < ledger.end ? markLedger() : layOutLedger(latest - batch, latest + batch);
  if (laidOut.length > 0) reveal(laidOut[latest - ledger.first], $("#transfers"));
}

function filterLedger() {
  const [account, stock, kind] = ["#account", "#stock", "#kind"].map((id) => $(id).value);
  const words = $("#words").value.toLowerCase().split(/\s+/);
  ledger.rows = film.ledger.filter((t) => {
    const text = `${t.from} ${t.to} ${t.amount} ${t.amount.replaceAll(",", "")} ${t.purpose}`.toLowerCase();
    return (!account || t.from === account || t.to === account) && (!stock || t.stock === stock) &&
      (!kind || kind === (t.shares ? "shares" : "money")) && words.every((word) => text.includes(word));
  });
  ledger.end = 0;
  $("#matches").textContent = `${ledger.rows.length.toLocaleString("en")} of ${film.ledger.length.toLocaleString("en")} transfers.`;
}

function setUpLedger() {
  filterLedger();
  $("#ledger search").oninput = () => {
    filterLedger();
    showLedger();
  };
  $("#later").onclick = () => layOutLedger(ledger.first, ledger.end + batch);
  $("#earlier").onclick = () => {
    const top = ledger.first;
    layOutLedger(top - batch, ledger.end)[top - ledger.first].scrollIntoView({ block: "center" });
  };
}

