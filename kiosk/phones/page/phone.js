// Draws the page that the table sends, and sends back what was tapped. It knows no rule.

import { connect } from "/link.js";

const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
const ALERT_MS = 4000;
const CUT_PX = 10;

const byId = (id) => document.getElementById(id);
const middle = document.querySelector("main");
let page = null;
let alertTimer = null;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Only a change is written, or a screen reader would say it all again.
function write(id, text = "") {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function tappable(node, tap) {
  node.dataset.tap = JSON.stringify(tap);
  node.addEventListener("click", () => send(tap));
  return node;
}

function send(tap) {
  write("alert");
  say({ say: "tap", taps: [tap], prompt: page.prompt ?? 0 });
}

function tile({ label, face, gap, note, tap, picked, marked, dead }) {
  const node = element(tap ? "button" : "div", `card ${gap ? "gap" : face ? "face" : "back"}`);
  node.setAttribute("aria-label", label);
  node.classList.toggle("marked", Boolean(marked));
  node.classList.toggle("dead", Boolean(dead));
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

function badge(seat) {
  return element("span", `badge colour${page.colours[seat]}`, String(seat));
}

function group({ title, tiles, slots, note, seat }) {
  const node = element("div", slots ? "group narrow" : tiles.length ? "group" : "group line");
  const heading = element("h2", "", title);
  if (seat) heading.prepend(badge(seat));
  const cards = element("div", slots ? "cards slots" : "cards");
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", title);
  cards.style.setProperty("--count", tiles.length);
  cards.append(...tiles.map(tile));
  node.append(heading, cards, element("p", "note", note));
  return node;
}

function button({ label, tap, main, pale, disabled, name }) {
  const node = element("button", main ? "main" : "", label);
  node.classList.toggle("pale", Boolean(pale));
  node.disabled = Boolean(disabled);
  if (name) node.setAttribute("aria-label", name);
  return tappable(node, tap);
}

// A part is rebuilt only if it changed, so a tap under way and the reader's place both survive.
function fill(id, parts = [], make) {
  const node = byId(id);
  const key = JSON.stringify([parts, page.colours]);
  if (node.drawn === key) return;
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.tap;
  node.drawn = key;
  node.replaceChildren(...parts.map(make));
  [...node.querySelectorAll("button")].find((each) => each.dataset.tap === focused)?.focus();
}

function draw() {
  const layout = page.layout ?? {};
  document.documentElement.lang = page.language;
  document.body.className = `colour${page.colours[page.seat]}${page.asked ? " asked" : ""}`;
  document.body.classList.toggle("idle", !layout.hand);
  byId("table").setAttribute("aria-label", page.words.table);
  byId("hand").setAttribute("aria-label", page.words.hand);
  write("seat", String(page.seat));
  for (const id of ["name", "score", "status", "story", "stock", "hint", "instruction", "note"]) {
    write(id, page[id]);
  }
  write("pile", page.words.pile);
  write("more", page.words.more);
  byId("lesson").classList.toggle("yours", Boolean(page.note_for?.includes(page.seat)));
  fill("note-for", page.note_for, badge);
  fill("top", layout.top && [layout.top], tile);
  fill("scores", layout.scores, group);
  fill("table", layout.table, group);
  fill("hand", layout.hand, group);
  fill("tools", layout.tools, button);
  fill("buttons", layout.buttons, button);
  cueScrolling();
}

// A phone shows no scroll bar until it is already being scrolled.
function cueScrolling() {
  const below = middle.scrollHeight - middle.clientHeight - middle.scrollTop;
  middle.classList.toggle("cut", below > CUT_PX);
}

function turnTo(next) {
  if (next.asked && !page?.asked) {
    write("alert");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(150);
  }
  if (next.layout?.scores && !page?.layout?.scores) middle.scrollTop = 0;
  page = next;
  draw();
  confirmLook();
}

// A look is given once, and is spent only when somebody could see it.
function confirmLook() {
  if (page?.looking && !document.hidden) say({ say: "seen", prompt: page.prompt });
}

// With no table behind them, the cards on show may be out of date.
function clear(status) {
  if (!page) return write("status", status);
  const { language, words, seat, colours, name } = page;
  turnTo({ language, words, seat, colours, name, status });
}

document.addEventListener("visibilitychange", confirmLook);
middle.addEventListener("scroll", cueScrolling);
new ResizeObserver(cueScrolling).observe(middle);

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
