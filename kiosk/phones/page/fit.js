// Makes the words and the cards as large as their room allows. Past their least size, cards scroll.

import { byId } from "/dom.js";

const holdsAll = (node) =>
  node.scrollHeight <= node.clientHeight + 1 && node.scrollWidth <= node.clientWidth + 1;

// In this order, since each takes what room the earlier ones have left. Sizes are in px.
const SIZES = [
  ["titles", "--text", 12, 21],
  ["buttons", "--text", 12, 18],
  ["instruction", "--text", 13, 18],
  ["notes", "--text", 11, 16],
  ["bar", "--text", 10, 14],
  ["hand", "--card", 40, 92],
  ["story", "--text", 11, 15],
  ["table", "--card", 24, 46],
];

function enlarge(node, name, least, most) {
  const set = (size) => node.style.setProperty(name, `${size}px`);
  // Most things fit at their largest, so that is tried first.
  for (let size = most; least < most; size = Math.ceil((least + most) / 2)) {
    set(size);
    if (holdsAll(node)) least = size;
    else most = size - 1;
  }
  set(least);
}

export function fit() {
  const race = byId("race");
  const print = Number(getComputedStyle(document.body).getPropertyValue("--print"));
  const scrollers = [...document.querySelectorAll(".scrolls")];
  const scrolled = scrollers.map((node) => node.scrollTop);
  document.body.classList.toggle("racing", race.offsetHeight > 0);
  byId("table").style.setProperty("--card", "24px");
  for (const [id, name, least, most] of SIZES) {
    // With large print, words that would not fit still shrink, but cards scroll instead.
    const floor = name === "--card" ? least * print : least;
    enlarge(byId(id), name, Math.round(floor), Math.round(most * print));
  }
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
document.fonts.addEventListener("loadingdone", fit);
new MutationObserver(fit).observe(byId("race"), { childList: true, attributeFilter: ["hidden"] });
