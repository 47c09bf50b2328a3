// Draws a match: the table far from the thumb, and the hand and its buttons near it.

import { byId, classes, fill, h } from "/dom.js";
import { group } from "/groups.js";
import { button, card, emblem, picture, tapping } from "/parts.js";

export function drawPlay(page) {
  const layout = page.layout ?? {};
  const groups = (list = []) => list.map((each) => group(page, each));
  const buttons = (list = []) => list.map((each) => button(page, each));
  const lines = page.story ? page.story.split("\n") : [];
  byId("table").setAttribute("aria-label", page.words.table);
  byId("hand").setAttribute("aria-label", page.words.hand);
  fill(byId("notes"), notes(page, layout));
  fill(
    byId("table"),
    layout.keypad && keys(layout.keypad),
    layout.scores && h("div", { key: "scores", class: "scores" }, groups(layout.scores)),
    layout.table && h("div", { key: "groups", class: "groups" }, groups(layout.table)),
  );
  fill(byId("piles"), layout.stock && card(layout.stock, "stock"), layout.top && card(layout.top));
  fill(byId("story"), lines.map((line) => h("p", { key: line }, line)));
  fill(byId("bar"), layout.sorters && [h("h2", {}, layout.heading), ...buttons(layout.sorters)]);
  fill(
    byId("hand"),
    layout.keypad && display(layout.keypad),
    layout.hand && h("div", { class: "groups" }, groups(layout.hand)),
  );
  fill(byId("instruction"), page.instruction);
  fill(byId("tools"), (layout.tools ?? []).map(tool));
  fill(byId("recap"), page.recap && recap(page));
  return buttons(layout.buttons);
}

function notes(page, { heading, advice, sorters }) {
  const { note, note_for: seats = [], hint } = page;
  const isYours = seats.includes(page.seat);
  const banner = (key, kind, sign, text) => h("p", { key, class: kind }, sign, h("span", {}, text));
  const whose = h("span", { class: "whose" }, seats.map((seat) => emblem(page, seat)));
  return [
    note && banner("lesson", classes("lesson", isYours && "yours"), whose, note),
    hint && banner("hint", "hint", picture("symbols/bulb"), hint),
    heading && !sorters && banner("advice", "advice", h("b", {}, heading), advice),
  ];
}

function tool(each) {
  const attributes = { ...tapping(each), class: classes("pill", each.main && "main") };
  return h("button", { ...attributes, "aria-pressed": each.main }, picture(each.picture), each.label);
}

function recap(page) {
  return h(
    "section",
    { "aria-label": page.words.recap },
    h("h2", {}, page.words.recap),
    h("ol", { class: "scrolls", tabindex: -1 }, page.recap.map((line) => h("li", {}, line))),
    button(page, { label: page.words.back, tap: ["recap"], picture: "symbols/back" }),
  );
}

function display({ entered, total }) {
  return h("p", { class: "display", role: "status" }, h("span", {}, entered), h("b", {}, total));
}

function keys({ keys: all, columns }) {
  const key = (each) => {
    const attributes = { ...tapping(each), "aria-label": each.label };
    const kind = each.picture ? "erase" : classes(each.sign ? "red" : each.label.length > 2 && "word");
    const face = picture(each.picture) ?? each.sign ?? each.label;
    return h("button", { ...attributes, class: kind }, face);
  };
  return h("div", { key: "keys", class: "keys", vars: { columns } }, all.map(key));
}
