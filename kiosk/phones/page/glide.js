// The cards of the hand glide to their new places, and a new one pops in.

const GLIDE = { duration: 240, easing: "ease-out" };
const still = matchMedia("(prefers-reduced-motion: reduce)");
const cards = () => [...document.querySelectorAll("[data-grip]")];

export function gliding(change) {
  const before = new Map(cards().map((card) => [card, [card.offsetLeft, card.offsetTop]]));
  // A card in flight would be measured as overflowing.
  cards().forEach((card) => card.getAnimations().forEach((each) => each.finish()));
  change();
  if (still.matches) return;
  for (const card of cards()) {
    const [left, top] = before.get(card) ?? [];
    const [dx, dy] = [left - card.offsetLeft, top - card.offsetTop];
    const from = before.has(card) ? `translate(${dx}px, ${dy}px)` : "scale(0.3)";
    if (dx !== 0 || dy !== 0) card.animate({ transform: [from, "none"] }, GLIDE);
  }
}
