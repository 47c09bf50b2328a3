// The socket to the table. It comes back by itself after sleep, a reload or lost Wi-Fi.

const PING_MS = 4000;
const RETRY_MS = 1000;

// A tab keeps its own seat; a new tab takes the seat that this phone had last.
const stores = () => [sessionStorage, localStorage];

function recall() {
  try {
    return stores().map((store) => store.getItem("token")).find(Boolean) ?? "";
  } catch {
    return "";
  }
}

function keep(token) {
  try {
    stores().forEach((store) => store.setItem("token", token));
  } catch {
    // With storage blocked, the seat lasts until the page is closed.
  }
}

export function connect({ onNews, onLost }) {
  let code = location.hash.slice(1, 100);
  let token = recall();
  let socket = null;
  let heard = true;
  let dismissed = false;
  history.replaceState(null, "", "/");

  function say(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function hear(event) {
    const news = JSON.parse(event.data);
    heard = true;
    if (news.token) keep((token = news.token));
    if (news.page) code = "";
    dismissed ||= Boolean(news.dismissed);
    onNews(news);
  }

  function open() {
    if (socket || dismissed) return;
    heard = true;
    socket = new WebSocket(`ws://${location.host}/hand`);
    socket.onopen = () => say({ say: "hello", code, token, language: navigator.language });
    socket.onmessage = hear;
    socket.onclose = lose;
  }

  function lose() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    if (dismissed) return;
    onLost();
    setTimeout(open, RETRY_MS);
  }

  // A socket that died while the phone slept still looks open, so it is asked.
  function check() {
    if (!socket) return open();
    if (!heard) return lose();
    heard = false;
    say({ say: "ping" });
  }

  setInterval(check, PING_MS);
  addEventListener("online", open);
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", open);
  open();
  return say;
}
