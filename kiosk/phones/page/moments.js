// The table's moments in small, and the podium's confetti. The story tells a screen reader of them.

import { byId, classes, fill, h } from "/dom.js";
import { card, emblem, picture } from "/parts.js";

const WASHED = ["call", "claim", "block"];
const CONFETTI = 36;

export function drawMoment(page) {
  const moment = page.menu ? undefined : page.layout?.moment;
  fill(byId("moment"), moment && banner(page, moment));
  fill(
    byId("wash"),
    WASHED.includes(moment?.name) && h("i", timed(page, moment, "wash")),
    page.menu?.celebrates && confetti(),
  );
}

// A new key makes a new element, whose animation starts from its beginning.
function timed(page, { name, began_ms: began, ms, clash_ms: clash = 0, seats }, kind) {
  return {
    key: `${name} ${began}`,
    class: classes(kind, name.replace(" ", "-"), `colour${page.colours[seats[0]]}`),
    vars: { lasts: `${ms}ms`, clash: `${clash}ms` },
  };
}

function banner(page, moment) {
  const [first, ...others] = moment.seats.map((seat) => emblem(page, seat));
  const parts = [first, picture(moment.picture), moment.card && card(moment.card), ...others];
  return h("div", timed(page, moment, "banner"), moment.hands ? duel(page, moment) : parts);
}

function duel(page, { hands }) {
  return Object.entries(hands).map(([seat, thrown]) =>
    h(
      "span",
      { class: "thrower" },
      emblem(page, seat),
      h("span", { class: "fist" }, picture("hands/rock")),
      h("span", { class: "thrown" }, picture(thrown)),
    ),
  );
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, n) => {
    const vars = { across: `${(n * 37) % 100}%`, after: `${(n * 173) % 1500}ms`, spin: (n % 5) - 2.5 };
    return h("i", { key: "confetti", class: `confetti colour${(n % 6) + 1}`, vars });
  });
}
