/* The map of a live fight. It stays on the page while boards come and go, and takes its tokens from each new one. */
(() => {
  "use strict";

  const map = document.querySelector(".battle");
  const view = mapWindow(map);
  const caption = map.querySelector(".map-caption");
  const byHand = map.querySelector("[data-by-hand]");
  const pieces = () => map.querySelector(".map-pieces");
  const spotAt = ({ x, y }) => pieces().querySelector(`.spots [x="${x}0"][y="${y}0"]`);
  const isMove = (spot) => spot?.matches(":not(.dot)");
  const DOUBLE_TAP_MS = 350;
  let lifted, lastTap, opening, wanted;

  const send = (values) => htmx.ajax("post", map.dataset.commands, { source: map, values, target: "#fight", swap: "innerHTML" });
  const answer = (choice) => send({ type: "answer", question: pieces().dataset.question, choice });
  const place = (token, { x, y }) => send({ type: "place", target: token.dataset.id, x, y });

  const offersMove = () => "offersMove" in pieces().dataset;

  // A move is two questions: whether, and where. One gesture answers both, unless the way there provokes an attack.
  async function openMove() {
    if (opening) return;
    opening = true;
    await answer("move").catch(() => {});
    opening = false;
    const square = wanted;
    wanted = undefined;
    if (square) arrive(square);
  }

  function moveTo(square) {
    wanted = square;
    openMove();
  }

  function arrive(square) {
    const spot = spotAt(square);
    if (!isMove(spot)) return say(`${view.label(square)} is out of reach. Tap a marked square.`);
    if (!spot.matches(".risky")) return answer(spot.dataset.choice);
    view.showCursor(square, Number(pieces().dataset.span));
    say(`${spot.dataset.about}. Tap it again to go.`);
  }

  function say(text) {
    const byHandNow = byHand?.ariaPressed === "true" && (lifted ? `Tap where ${lifted.dataset.name} goes.` : "Tap the token to move.");
    caption.textContent = text || byHandNow || pieces().dataset.caption;
  }

  function moveByHand(on) {
    byHand.ariaPressed = on;
    lifted = undefined;
    view.showCursor();
    say();
  }

  byHand?.addEventListener("click", () => moveByHand(byHand.ariaPressed !== "true"));

  map.querySelector("[data-home]").addEventListener("click", () => view.open(matchMedia("(pointer: coarse)").matches ? 44 : 32));

  map.addEventListener("map:point", ({ detail: { square, token } }) => {
    const spot = square && spotAt(square);
    if (isMove(spot)) view.showCursor(square, Number(pieces().dataset.span));
    const about = spot?.dataset.about ?? token?.dataset.about;
    say(square && (spot ? about : [view.label(square), about ?? pieces().dataset.caption].filter(Boolean).join(" · ")));
  });

  map.addEventListener("map:tap", ({ detail: { square, token } }) => {
    // The next question can be on the map before the second half of a double tap lands.
    const again = lastTap?.x === square.x && lastTap.y === square.y && Date.now() - lastTap.at < DOUBLE_TAP_MS;
    lastTap = { ...square, at: Date.now() };
    if (again) return;
    const choice = token?.dataset.choice ?? spotAt(square)?.dataset.choice;
    if (lifted) {
      place(lifted, square);
      moveByHand(false);
    } else if (byHand?.ariaPressed === "true") {
      lifted = token;
      if (token) view.showCursor(view.spaceOf(token), view.spaceOf(token).span);
      say();
    } else if (choice) {
      answer(choice);
    } else if (offersMove() && (!token || token.matches(".asked, .dead"))) {
      moveTo(token?.matches(".asked") ? undefined : square);
    } else {
      say(token?.dataset.about);
      if (token) document.getElementById(`pick-${token.dataset.id}`)?.click();
    }
  });

  const walks = (token) => token.matches(".asked") && byHand?.ariaPressed !== "true";

  map.addEventListener("map:lift", ({ detail: { token } }) => walks(token) && offersMove() && openMove());

  map.addEventListener("map:drop", ({ detail: { square, token } }) => {
    if (walks(token) && opening) wanted = square;
    else if (walks(token) && pieces().querySelector(".spots :not(.dot)")) arrive(square);
    else if (byHand) place(token, square);
  });

  function takePieces() {
    const next = document.querySelector("#next-pieces > svg");
    if (!next) return;
    const before = pieces();
    before.replaceWith(next);
    view.glide(before);
    say();
    // The view stays where it was put, unless somebody else is now asked and cannot be seen.
    const asked = next.querySelector(".token.asked");
    const isNew = asked && asked.dataset.id !== before.querySelector(".token.asked")?.dataset.id;
    if (isNew && !view.isInView(view.spaceOf(asked))) view.center(view.spaceOf(asked), "smooth");
  }

  document.addEventListener("htmx:afterSwap", takePieces);
  pieces().replaceWith(document.querySelector("#next-pieces > svg"));
  say();
  map.querySelector("[data-home]").click();
})();
