// Cards that belong together: a hand, a meld, a player's slots, or a row of the scores.

import { classes, h } from "/dom.js";
import { card, emblem, json, picture, tapping } from "/parts.js";

const MOST_IN_TWO_ROWS = 10;

export function group(page, each) {
  const { title, tiles, seat, shape = tiles.length || !seat ? "loose" : "chip" } = each;
  return h(
    "div",
    {
      key: `${shape} ${seat}`,
      class: classes(
        "group",
        shape,
        seat && `colour${page.colours[seat]}`,
        shape !== "meld" && page.awaited?.includes(seat) && "awaited",
        tiles.length > MOST_IN_TWO_ROWS && "many",
        tiles.some((tile) => tile.tap) && "tappable",
        each.places && "lit",
      ),
      vars: { count: tiles.length },
      ...(title && { role: "group", "aria-label": title }),
    },
    shape === "meld" ? meld(page, each) : [caption(page, each), cards(each), note(each)],
  );
}

const cards = ({ tiles }) => tiles.length > 0 && h("div", { class: "cards" }, tiles.map(card));

// A line breaks only after a dot.
function note({ note: text }) {
  return text && h("p", { class: "note" }, text.match(/[^·]+(· )?/g).map((part) => h("span", {}, part)));
}

function caption(page, { title, seat, picture: prize }) {
  const name = h("span", { class: "title" }, title);
  const attributes = { class: "caption", "aria-hidden": true };
  return title && h("div", attributes, emblem(page, seat), name, picture(prize));
}

// A meld that is put aside is one button. On the table, only its places are: a screen reader
// would otherwise have to pass every meld that the card does not fit.
function meld(page, each) {
  const { title, tiles, seat, tap, places = [], drops = [] } = each;
  if (!seat) {
    const label = `${title}: ${tiles.map((tile) => tile.label).join(", ")}`;
    return h("button", { ...tapping(each), "aria-label": label }, cards(each));
  }
  return [
    h("div", { "data-tap": json(tap) }, cards(each)),
    emblem(page, seat),
    h("div", { class: "halves" }, drops.map((drop) => h("i", { "data-drop": json(drop) }))),
    h("div", { class: "places" }, places.map(place)),
  ];
}

function place(each) {
  const attributes = { ...tapping(each), class: each.end, "aria-label": each.label };
  return h("button", attributes, h("span", {}, picture(each.picture)));
}
