// What is wrong with the page's layout now, as a list of sentences.

document.getAnimations().forEach((each) => each.finish());

const faults = [];
const all = (css) => [...document.querySelectorAll(css)].filter((node) => node.offsetParent);
const name = (node) => node.getAttribute("aria-label") ?? (node.textContent || node.id);
const overflows = (node) =>
  node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;

function isInView(node) {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isWithin = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  return isWithin && (node.contains(onTop) || Boolean(onTop?.closest("#recap")));
}

const FIXED = "#instruction:not(:empty), #notes p, #race button, :is(footer, #bar, .keys, header) button";
for (const node of all(FIXED)) {
  if (!isInView(node)) faults.push(`${name(node)} is out of view`);
}
for (const node of all("#instruction, #notes, #titles, #bar, .label, .keys button")) {
  if (overflows(node)) faults.push(`${name(node)} is cut short`);
}
for (const node of all("button:not(.meld *)")) {
  const { width, height } = node.getBoundingClientRect();
  if (Math.min(width, height) < 39.5) faults.push(`${name(node)} is too small to tap`);
}
for (const node of all(".scrolls")) {
  if (node.scrollWidth > node.clientWidth + 1) faults.push(`${node.id} is too wide`);
  const below = node.scrollHeight - node.clientHeight - node.scrollTop;
  if (below > 10 !== node.classList.contains("cut")) faults.push(`${node.id} has the wrong cue`);
}
for (const node of all("#hand:not(:empty), .aiming #table")) {
  if (node.clientHeight < 48) faults.push(`${node.id} has no room for a card`);
}
for (const node of all(".meld .cards")) {
  if (new Set([...node.children].map((card) => card.offsetTop)).size > 1) faults.push("a meld wraps");
}
return faults;
