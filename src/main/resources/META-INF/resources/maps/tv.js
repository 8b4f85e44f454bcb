/* The TV screen. It asks every second whether anything has changed, because it follows one fight after another. */
(() => {
  "use strict";

  const screen = document.getElementById("screen");
  const LEAST_SQUARES_HIGH = 30;
  let view, fight, pieces;

  function show() {
    const map = screen.querySelector(".map");
    screen.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    if (!map) return;
    const next = screen.querySelector("#next-pieces > svg");
    if (next) map.querySelector(".map-pieces").replaceWith(next);
    if (fight !== map) view = mapWindow(map);
    else if (next) view.glide(pieces);
    if (fight !== map || !next) view.open(innerHeight / LEAST_SQUARES_HIGH, Infinity);
    const active = map.querySelector(".token.active");
    if (active) view.follow(active);
    fight = map;
    pieces = map.querySelector(".map-pieces");
  }

  screen.addEventListener("htmx:afterSwap", show);
  screen.addEventListener("htmx:afterRequest", ({ detail }) => (document.getElementById("stale").hidden = detail.successful));
  addEventListener("resize", show);
  show();
  setInterval(() => document.hidden || screen.dispatchEvent(new CustomEvent("changed")), 1000);

  document.addEventListener("click", ({ target }) => target.matches("[data-full-screen]") && document.documentElement.requestFullscreen());
})();
