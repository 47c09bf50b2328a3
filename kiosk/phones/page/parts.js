// The small parts that a hand, a menu and a moment share: pictures, emblems, buttons and cards.

import { classes, h } from "/dom.js";

export const json = (value) => value && JSON.stringify(value);

// A symbol takes the colour of the text round it.
export function picture(name) {
  const kind = name?.startsWith("symbols/") ? "symbol" : "picture";
  return name && h("i", { class: kind, vars: { art: `url("/art/${name}.svg")` } });
}

export function disc(name, colour) {
  return h("span", { class: classes("disc", colour && `colour${colour}`) }, picture(name));
}

export function emblem(page, seat) {
  return page.emblems?.[seat] && disc(page.emblems[seat], page.colours[seat]);
}

// One that cannot be used keeps its place, and the focus.
export function tapping({ tap, disabled }) {
  return { key: json(tap), "data-tap": json(tap), "aria-disabled": disabled };
}

export function button(page, { label, main, pale, seat, sign, ...rest }) {
  const isDrawing = rest.picture && !rest.picture.startsWith("symbols/");
  return h(
    "button",
    {
      ...tapping(rest),
      class: classes("pill", main && "main", main && pale && "pale", isDrawing && "drawing"),
      "aria-label": label,
    },
    seat ? emblem(page, seat) : picture(rest.picture),
    h("span", { class: seat ? "title" : "label" }, sign ?? label),
  );
}

const COURTS = { J: "jack", Q: "queen", K: "king" };

function front({ face, badge }) {
  const [rank, suit] = [face.slice(0, -1), face.slice(-1)];
  const mark = badge && h("small", {}, badge);
  if (face === "JK") return h("span", { class: "front joker" }, picture("courts/joker"), mark);
  const court = COURTS[rank] && `courts/${COURTS[rank]}-${"HD".includes(suit) ? "red" : "black"}`;
  return h(
    "span",
    { class: classes("front", `suit${suit}`, court && "court") },
    h("b", { class: classes("69".includes(rank) && "lined") }, rank),
    h("i", { class: "symbol" }),
    picture(court),
    mark,
  );
}

export function card(tile, index) {
  const { label, face, gap, number, tap, turns_ms: turns } = tile;
  const role = tap ? { "data-tap": json(tap), "aria-pressed": pressed(tile) } : { role: "img" };
  const states = ["gap", "marked", "dead", "picked"].filter((state) => tile[state]);
  return h(
    tap ? "button" : "div",
    {
      ...role,
      key: json(tile.grip) ?? index,
      class: classes("card", ...states, turns && "turning"),
      vars: { turns: turns && `${turns}ms` },
      "aria-label": label,
      "data-grip": json(tile.grip),
      "data-drop": json(tile.drop),
    },
    face && front(tile),
    !gap && (turns || !face) && h("span", { class: "back" }, number && h("b", {}, number)),
  );
}

// A card of a hand is picked and put back. Any other is simply tapped.
const pressed = ({ grip, picked }) => (grip || picked ? Boolean(picked) : undefined);
