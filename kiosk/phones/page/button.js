// The race button. It stamps a touch with this phone's clock, which the table reads twice a second.

const READING_MS = 500;
const OLDEST_MS = 250;
const GRINGO = "GRINGO!";

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function raceButton(say) {
  const box = document.getElementById("race");
  const button = make("button", { type: "button" });
  const warning = make("p");
  let state = null;
  let lastTick = {};

  // In Safari an event's time can be on another clock after sleep, so an odd one is not believed.
  function press({ timeStamp }) {
    const now = performance.now();
    const isLikely = timeStamp <= now && timeStamp > now - OLDEST_MS;
    say({ say: "press", touched_ms: isLikely ? timeStamp : now });
    button.animate({ filter: ["brightness(1.45)", "none"], translate: ["0 4%", "0 0"] }, 300);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
  }

  function sendTime() {
    if (state) say({ say: "clock", ...lastTick, sent_ms: performance.now() });
  }

  function show(next) {
    const label = next?.label ?? "";
    if (label && label !== button.getAttribute("aria-label")) {
      const word = { src: "/art/words/gringo.svg", alt: "", draggable: false };
      button.replaceChildren(label === GRINGO ? make("img", word) : label);
      button.setAttribute("aria-label", label);
    }
    if (next?.warning !== state?.warning) warning.textContent = next?.warning ?? "";
    if (box.hidden !== !label) box.hidden = !label;
    const isNew = !state;
    state = next;
    if (isNew) sendTime();
  }

  button.addEventListener("pointerdown", press);
  // A keyboard, or a screen reader, clicks with no pointer.
  button.addEventListener("click", (event) => event.detail || press(event));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  warning.setAttribute("role", "status");
  box.append(button, warning);
  setInterval(sendTime, READING_MS);

  return {
    onNews(news) {
      if (news.link) lastTick = {};
      if (news.tick) lastTick = { tick: news.tick, heard_ms: performance.now() };
      if ("button" in news || news.dismissed) show(news.button);
    },
    onLost: () => show(null),
  };
}
