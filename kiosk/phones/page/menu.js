// Draws a menu in place of the hand: kiosk/phones/menu.py says what its parts are.

import { byId, classes, fill, h } from "/dom.js";
import { button, disc, json, picture, tapping } from "/parts.js";

export function drawMenu(page, before) {
  const { menu } = page;
  if (!menu) return fill(byId("menu"));
  fill(
    byId("menu"),
    h(
      "div",
      { key: menu.name, class: classes(isAllPictures(menu) && "gallery") },
      menu.text && h("p", { key: "text", class: "text", "aria-live": "polite" }, menu.text),
      menu.field && field(menu.field),
      (menu.sections ?? []).map(section),
    ),
  );
  const isNew = menu.name !== before?.name;
  if (isNew) byId("menu").scrollTop = 0;
  // What is being typed stays, unless the table has changed what the field should hold.
  if (menu.field && (isNew || menu.field.value !== before.field?.value)) {
    byId("field").value = menu.field.value ?? "";
  }
  return (menu.buttons ?? []).map((each) => button(page, each));
}

const isAllPictures = ({ field, sections = [] }) =>
  !field && sections.every((each) => each.shape === "tiles");

function field({ label, tap, submit, longest }) {
  return h(
    "form",
    { key: "field", "data-start": json(tap) },
    h("label", { for: "field" }, label),
    h("input", {
      id: "field",
      maxlength: longest,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: false,
      enterkeyhint: "done",
    }),
    h("button", { class: "pill main" }, submit),
  );
}

function section({ title, items, shape = "list" }) {
  const kind = classes(shape, [1, 2, 4].includes(items.length) && "pairs");
  return h(
    "div",
    { key: title, class: "section", ...(title && { role: "group", "aria-label": title }) },
    title && h("h2", {}, title),
    h("div", { class: kind }, items.map((each) => item(each, shape))),
  );
}

const isAFace = (name) => /^(emblems|robots)\//.test(name);

function item(each, shape) {
  const { label, tap, colour, note, value, chosen, main } = each;
  const isProse = !tap && !each.picture && !value && !colour;
  const hasDisc = isAFace(each.picture) || (colour && !each.picture);
  return h(
    tap ? "button" : "div",
    {
      ...(tap && { ...tapping(each), "aria-pressed": chosen }),
      class: classes(
        isProse ? "prose" : "item",
        colour && `colour${colour}`,
        main && "main",
        chosen && "chosen",
        each.picture?.startsWith("words/") && "wide",
      ),
    },
    hasDisc ? disc(each.picture, colour) : picture(each.picture),
    h("span", { class: "words" }, h("span", {}, label), note && " ", note && h("small", {}, note)),
    value && h("b", { class: "value" }, ` ${value}`),
    shape === "list" && chosen !== undefined && h("span", { class: "tick" }, picture("symbols/check")),
  );
}
