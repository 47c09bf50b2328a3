// Keeps the screen on during a match. The Wake Lock API needs HTTPS, but a phone also stays awake
// for a video. Safari asks that it have sound, though that be silence, and that it not loop.

const CHECK_MS = 1000;
const REWIND_AT_S = 2;

export function stayAwake() {
  const video = Object.assign(document.createElement("video"), { playsInline: true, id: "awake" });
  let isWanted = false;

  // Where it can, it leaves the phone's own music playing.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  video.style.cssText = "position:fixed; top:0; width:1px; height:1px; z-index:-1";
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);

  // A video with sound is refused until it has been asked for during a tap.
  function follow() {
    if (!isWanted || document.hidden) return video.pause();
    video.src ||= "/awake.mp4";
    if (video.currentTime > REWIND_AT_S) video.currentTime = 0;
    if (video.paused) video.play().catch(() => {});
  }

  setInterval(follow, CHECK_MS);
  addEventListener("click", follow);
  return {
    onNews(news) {
      isWanted = !news.dismissed && (news.awake ?? isWanted);
    },
  };
}
