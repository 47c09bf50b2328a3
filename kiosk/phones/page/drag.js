// A card of the hand is dragged on to another, a meld or the pile. The table makes the move.

const START_PX = 12;
const NEAR_PX = 24;

export function allowDragging(send) {
  let drag = null;
  let wasDragged = false;

  function start(event) {
    const card = event.target.closest("[data-grip]");
    wasDragged = false;
    if (card && !drag) drag = { card, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  }

  function move(event) {
    if (event.pointerId !== drag?.pointer) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.ghost && Math.hypot(dx, dy) < START_PX) return;
    drag.isScrolling ??= Boolean(drag.card.closest(".long")) && Math.abs(dy) > Math.abs(dx);
    drag.ghost ??= lift(drag.card);
    drag.ghost.style.transform = `translate(${dx}px, ${dy}px) rotate(4deg) scale(1.1)`;
    drag.target?.removeAttribute("data-over");
    drag.target = targetAt(event.clientX, event.clientY);
    drag.target?.setAttribute("data-over", "");
  }

  function end(event) {
    if (event.pointerId !== drag?.pointer) return;
    const { card, ghost, target } = drag;
    drag = null;
    if (!ghost) return;
    ghost.remove();
    card.removeAttribute("data-lifted");
    target?.removeAttribute("data-over");
    if (event.type !== "pointerup") return;
    wasDragged = true;
    // An unsteady finger that never left its card meant to tap it.
    if (target === card) return send(JSON.parse(card.dataset.tap));
    if (!target?.dataset.drop || !card.isConnected) return;
    const [verb, ...where] = JSON.parse(target.dataset.drop);
    send([verb, ...JSON.parse(card.dataset.grip), ...where]);
  }

  // Chrome takes a quick drag for a fling, and would spend the next tap on stopping it.
  function keepFromFlinging(event) {
    if (drag?.isScrolling === false && event.cancelable) event.preventDefault();
  }

  addEventListener("touchmove", keepFromFlinging, { passive: false });
  addEventListener("pointerdown", start);
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  // The browser may follow a drag with a click. A key's or a screen reader's has no `detail`.
  addEventListener("click", (event) => wasDragged && event.detail && event.stopPropagation(), true);
}

// A copy follows the finger, since the card itself is clipped to the hand.
function lift(card) {
  const { left, top, width } = card.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = "card ghost";
  ghost.setAttribute("aria-hidden", true);
  ghost.append(card.firstChild.cloneNode(true));
  ghost.style.setProperty("--card", `${width}px`);
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px` });
  card.setAttribute("data-lifted", "");
  return document.body.appendChild(ghost);
}

// The nearest that is in view, so that the gap between two cards is a place to drop too.
function targetAt(x, y) {
  const distance = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const area = document.elementFromPoint(x, y)?.closest("#hand, #table, #piles");
  const near = [...(area?.querySelectorAll("[data-drop]") ?? [])];
  return near.filter((node) => distance(node) < NEAR_PX).sort((a, b) => distance(a) - distance(b))[0];
}
