// The link to the table: news comes down an event stream, and each message goes up as a POST.
// It comes back by itself after sleep, a reload or lost Wi-Fi.

import { stayAwake } from "/awake.js";
import { raceButton } from "/button.js";

const PING_MS = 4000;
const RETRY_MS = 1000;

// A tab keeps its own seat; a new tab takes the seat that this phone had last.
const stores = () => [sessionStorage, localStorage];

const listeners = [];
let code = location.hash.slice(1, 100);
let token = recall();
let stream = null;
let key = "";
let queue = Promise.resolve();
let heard = true;
let dismissed = false;

function recall() {
  try {
    return stores().map((store) => store.getItem("token")).find(Boolean) ?? "";
  } catch {
    return "";
  }
}

function keep() {
  try {
    stores().forEach((store) => store.setItem("token", token));
  } catch {
    // With storage blocked, the seat lasts until the page is closed.
  }
}

async function post(to, message) {
  if (!to || to !== key) return;
  const request = { method: "POST", headers: { "Gringo-Link": to }, body: JSON.stringify(message) };
  const answer = await fetch("/say", request).catch(() => null);
  if (!answer && to === key) lose();
}

// Requests can overtake each other, so each of these waits for the one before.
export function say(message) {
  const to = key;
  queue = queue.then(() => post(to, message));
}

// For a message that carries its own time, and must wait for nothing.
function sayAtOnce(message) {
  post(key, message);
}

// A drag is several taps in one. A typed name is the last part of its tap.
export function tap(prompt, ...taps) {
  say({ say: "tap", taps, prompt });
}

function hear(event) {
  const news = JSON.parse(event.data);
  heard = true;
  if (news.link) {
    key = news.link;
    say({ say: "hello", code, token, language: navigator.language });
  }
  if (news.token) {
    [token, code] = [news.token, ""];
    keep();
  }
  // Until then the code stays in the address, so that a reload is let in again.
  if (news.token || news.dismissed) history.replaceState(null, "", "/");
  dismissed ||= Boolean(news.dismissed);
  if (dismissed) lose();
  listeners.forEach((listener) => listener.onNews(news));
}

function open() {
  if (stream || dismissed) return;
  heard = true;
  stream = Object.assign(new EventSource("/news"), { onmessage: hear, onerror: lose });
}

function lose() {
  stream?.close();
  [stream, key, queue] = [null, "", Promise.resolve()];
  if (dismissed) return;
  listeners.forEach((listener) => listener.onLost?.());
  setTimeout(open, RETRY_MS);
}

// A stream that died while the phone slept still looks open, so it is asked.
function check() {
  if (!stream) return open();
  if (!heard) return lose();
  heard = false;
  sayAtOnce({ say: "ping" });
}

export function connect(listener) {
  listeners.push(raceButton(sayAtOnce), stayAwake(), listener);
  setInterval(check, PING_MS);
  addEventListener("online", open);
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", open);
  open();
}
