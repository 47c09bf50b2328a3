// Draws the page that the table sends, and sends back what was tapped. It knows no rule.

import { byId, fill, keepingFocus } from "/dom.js";
import { allowDragging } from "/drag.js";
import { fit } from "/fit.js";
import { gliding } from "/glide.js";
import { connect, say, tap } from "/link.js";
import { drawMenu } from "/menu.js";
import { drawMoment } from "/moments.js";
import { emblem, picture } from "/parts.js";
import { drawPlay } from "/play.js";

const ALERT_MS = 4000;

let page = null;
let alertTimer = null;

function send(what) {
  warn();
  tap(page.prompt ?? 0, what);
}

function warn(text) {
  fill(byId("alert"), text);
  clearTimeout(alertTimer);
  if (text) alertTimer = setTimeout(warn, ALERT_MS);
}

function showTools(isShown) {
  byId("tools").hidden = !isShown;
  byId("more").setAttribute("aria-expanded", isShown);
}

function setStates({ menu, layout = {}, ...rest }) {
  const states = {
    "in-menu": menu,
    celebrates: menu?.celebrates,
    idle: menu ? !(menu.sections || menu.field || menu.text) : !layout.tools,
    "in-lesson": rest.note,
    "no-hand": !layout.hand && !layout.keypad,
    aiming: layout.table?.some((each) => each.places || each.tiles.some((tile) => tile.tap)),
    counting: !menu && layout.keypad,
    asked: !menu && rest.asked,
    nudged: rest.nudged,
    warns: rest.warns,
    calm: rest.calm,
    "large-print": rest.large_print,
    "four-colours": rest.four_colours,
  };
  for (const [name, isOn] of Object.entries(states)) document.body.classList.toggle(name, !!isOn);
  document.documentElement.className = `colour${rest.colours[rest.seat] ?? 0}`;
  document.documentElement.lang = rest.language;
}

function draw(before) {
  const { menu, words } = page;
  setStates(page);
  fill(byId("portrait"), emblem(page, page.seat) ?? picture("ornaments/tile"));
  fill(byId("status"), menu?.title ?? page.status);
  fill(byId("name"), [page.name, page.score].filter(Boolean).join(" · "));
  const ofThePlay = drawPlay(menu ? { words } : page);
  fill(byId("buttons"), drawMenu(page, before?.menu) ?? ofThePlay);
  byId("buttons").dataset.count = byId("buttons").children.length;
  byId("more").setAttribute("aria-label", words.more);
  byId("more").hidden = !byId("tools").children.length;
  if (byId("more").hidden) showTools(false);
  drawMoment(page);
  fit();
}

function turnTo(next) {
  const before = page;
  page = next;
  const firstPlace = () => document.querySelector(".lit");
  const wasLit = firstPlace();
  const prompt = () => byId(page.instruction && !page.menu ? "instruction" : "status");
  keepingFocus(() => gliding(() => draw(before)), prompt);
  if (page.layout?.scores && !before?.layout?.scores) byId("table").scrollTop = 0;
  if (firstPlace() !== wasLit) firstPlace()?.scrollIntoView({ block: "nearest" });
  if (page.recap && !before?.recap) document.querySelector("#recap ol")?.focus();
  if ((page.asked && !before?.asked) || (page.nudged && !before?.nudged)) {
    warn();
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(150);
  }
  confirmLook();
}

// A look is given once, and is spent only when somebody could see it.
function confirmLook() {
  if (page?.looking && !page.menu && !document.hidden) say({ say: "seen", prompt: page.prompt });
}

// With no table behind them, the cards on show may be out of date.
function clear(status) {
  if (!page) return fill(byId("status"), status);
  const { language, words, seat, colours, emblems, name, large_print } = page;
  turnTo({ language, words, seat, colours, emblems, name, large_print, status });
}

addEventListener("click", ({ target }) => {
  const control = target.closest("[data-tap]");
  if (byId("tools").contains(document.activeElement)) byId("more").focus();
  showTools(target === byId("more") && byId("tools").hidden);
  if (control && !control.hasAttribute("aria-disabled")) send(JSON.parse(control.dataset.tap));
  if (!target.closest("button") && page?.skips && !page.menu) send(page.skips);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  send([...JSON.parse(event.target.dataset.start), byId("field").value]);
  byId("field").blur();
});

document.addEventListener("visibilitychange", confirmLook);
allowDragging(send);

connect({
  onLost: () => clear(page?.words.lost ?? "…"),
  onNews(news) {
    if (news.page) turnTo(news.page);
    if (news.dismissed) clear(news.dismissed);
    if (news.refused) warn(news.refused);
  },
});
