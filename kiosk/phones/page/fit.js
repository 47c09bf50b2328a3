// Makes the words and the cards as large as their room allows. Past their least size, cards scroll.

import { byId } from "/dom.js";

// In px. Words are fitted first, and the cards take what room they leave.
const TEXTS = {
  titles: [12, 21],
  buttons: [11, 17],
  instruction: [12, 17],
  notes: [11, 16],
  bar: [10, 14],
  story: [11, 15],
};
const HAND = { least: 40, enough: 48, most: 92 };
const TABLE = { least: 24, enough: 30, most: 46 };

const holds = (node) =>
  node.scrollHeight <= node.clientHeight + 1 && node.scrollWidth <= node.clientWidth + 1;
const holdsAll = (node) => [node, ...node.querySelectorAll(".label")].every(holds);

function enlarge(node, name, least, most, isAllowed = () => true) {
  const set = (size) => node.style.setProperty(name, `${size}px`);
  [least, most] = [least, most].map(Math.round);
  // Most things fit at their largest, so that is tried first.
  for (let size = most; least < most; size = Math.ceil((least + most) / 2)) {
    set(size);
    if (holdsAll(node) && isAllowed(size)) least = size;
    else most = size - 1;
  }
  set(least);
}

// The hand is larger than enough only if that leaves enough for the table.
function fitCards(print) {
  const [hand, table] = [byId("hand"), byId("table")];
  const isFair = (size) => size <= HAND.enough * print || holds(table) || isBeside(hand, table);
  table.style.setProperty("--card", `${TABLE.enough * print}px`);
  // Slots are remembered by where they lie, so even large print does not make them scroll.
  const least = hand.querySelector(".slots") ? HAND.least : HAND.least * print;
  enlarge(hand, "--card", least, HAND.most * print, isFair);
  enlarge(table, "--card", TABLE.least * print, TABLE.most * print);
  // Beside the race button, the table is shown whole or not at all.
  const isInTheWay = byId("race").offsetHeight && hand.offsetHeight && !holds(table);
  if (isInTheWay) enlarge(hand, "--card", least, HAND.most * print);
  table.classList.toggle("sliver", Boolean(isInTheWay) || table.clientHeight < TABLE.enough);
}

const isBeside = (one, other) =>
  one.getBoundingClientRect().left >= other.getBoundingClientRect().right;

// All that the cards' sizes depend on. Finding them is slow, and most pages change none of it.
function room() {
  const all = (css) => [...document.querySelectorAll(css)];
  return JSON.stringify([
    [innerWidth, innerHeight, document.body.className, document.fonts.status],
    all("header, #notes, #centre, #bar, #race, footer").map((node) => node.offsetHeight),
    all(".cards").map((node) => [node.children.length, node.matches(".tappable *")]),
    all(".caption, .note").map((node) => node.textContent),
  ]);
}

let fittedRoom = "";

export function fit() {
  const race = byId("race");
  const print = Number(getComputedStyle(document.body).getPropertyValue("--print"));
  const scrollers = [...document.querySelectorAll(".scrolls")];
  const scrolled = scrollers.map((node) => node.scrollTop);
  document.body.classList.toggle("racing", race.offsetHeight > 0);
  for (const [id, [least, most]] of Object.entries(TEXTS)) {
    enlarge(byId(id), "--text", least, most * print);
  }
  const now = room();
  if (now !== fittedRoom) fitCards(print);
  fittedRoom = now;
  race.style.setProperty("--race", `${Math.min(race.clientWidth, race.clientHeight) - 12}px`);
  scrollers.forEach((node, index) => {
    node.scrollTop = scrolled[index];
    node.classList.toggle("long", !holdsAll(node));
    cue(node);
  });
}

// A phone shows no scroll bar until it is already being scrolled.
function cue(node) {
  node.classList.toggle("cut", node.scrollHeight - node.clientHeight - node.scrollTop > 10);
}

addEventListener("scroll", ({ target }) => target.classList && cue(target), true);
addEventListener("resize", fit);
Promise.all([...document.fonts].map((font) => font.load())).then(fit);
new MutationObserver(fit).observe(byId("race"), { childList: true, attributeFilter: ["hidden"] });
