// Draws the page that the table sends, and sends back what was tapped. It knows no rule.

import { connect } from "/link.js";

const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
const ALERT_MS = 4000;
const DOUBLE_TAP_MS = 300;

const byId = (id) => document.getElementById(id);
let page = null;
let armed = null;
let alertTimer = null;
let changedAt = -Infinity;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Only a change is written, or a screen reader would say it all again.
function write(id, text = "") {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function tappable(node, tap, act = () => send(tap)) {
  node.dataset.tap = JSON.stringify(tap);
  node.addEventListener("click", act);
  return node;
}

function send(tap) {
  armed = null;
  write("alert");
  say({ say: "tap", tap, prompt: page.prompt ?? 0 });
}

function tile({ label, face, gap, note, tap, picked, marked }) {
  const node = element(tap ? "button" : "div", `card ${gap ? "gap" : face ? "face" : "back"}`);
  node.setAttribute("aria-label", label);
  node.classList.toggle("marked", Boolean(marked));
  if (face === "JK") {
    node.append(element("b", "joker", "★"));
  } else if (face) {
    const suit = face.at(-1);
    node.classList.toggle("red", "HD".includes(suit));
    node.append(element("b", "", face.slice(0, -1)), element("span", "", SUITS[suit]));
  }
  if (note) node.append(element("small", "", note));
  if (!tap) {
    node.setAttribute("role", "img");
    return node;
  }
  node.setAttribute("aria-pressed", Boolean(picked));
  return tappable(node, tap);
}

function group({ title, tiles, slots, note }) {
  const node = element("div", slots ? "group narrow" : "group");
  const cards = element("div", slots ? "cards slots" : "cards");
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", title);
  cards.append(...tiles.map(tile));
  node.append(element("h2", "", title), cards, element("p", "note", note));
  return node;
}

function button({ label, tap, main, twice, name }) {
  const key = JSON.stringify(tap);
  const node = element("button", main ? "main" : "", armed === key ? `${label}? ${page.words.again}` : label);
  if (name) node.setAttribute("aria-label", name);
  return tappable(node, tap, () => {
    // The second half of a double tap would land on whatever has taken the button's place.
    if (performance.now() - changedAt < DOUBLE_TAP_MS) return;
    if (!twice || armed === key) return send(tap);
    armed = key;
    changedAt = performance.now();
    draw();
  });
}

// A part is rebuilt only if it changed, so a tap under way and the reader's place both survive.
function fill(id, parts = [], make) {
  const node = byId(id);
  const key = JSON.stringify([parts, make === button && armed]);
  if (node.drawn === key) return;
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.tap;
  node.drawn = key;
  node.replaceChildren(...parts.map(make));
  [...node.querySelectorAll("button")].find((each) => each.dataset.tap === focused)?.focus();
}

function draw() {
  const layout = page.layout ?? {};
  document.documentElement.lang = page.language;
  document.body.className = `seat${page.seat}${page.asked ? " asked" : ""}`;
  document.body.classList.toggle("idle", !layout.hand);
  byId("table").setAttribute("aria-label", page.words.table);
  byId("hand").setAttribute("aria-label", page.words.hand);
  write("seat", String(page.seat));
  for (const id of ["name", "score", "status", "story", "stock", "hint", "instruction"]) {
    write(id, page[id]);
  }
  fill("top", page.top && [page.top], tile);
  fill("table", layout.table, group);
  fill("hand", layout.hand, group);
  fill("tools", layout.tools, button);
  fill("buttons", layout.buttons, button);
}

function turnTo(next) {
  if (page && next.prompt !== page.prompt) [armed, changedAt] = [null, performance.now()];
  if (next.asked && !page?.asked) {
    write("alert");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(150);
  }
  page = next;
  draw();
}

// With no table behind them, the cards on show may be out of date.
function clear(status) {
  if (!page) return write("status", status);
  const { language, words, seat, name } = page;
  turnTo({ language, words, seat, name, status });
}

const say = connect({
  onLost: () => clear(page?.words.lost ?? "…"),
  onNews(news) {
    if (news.page) turnTo(news.page);
    if (news.dismissed) clear(news.dismissed);
    if (news.refused) {
      write("alert", news.refused);
      clearTimeout(alertTimer);
      alertTimer = setTimeout(() => write("alert"), ALERT_MS);
    }
  },
});
