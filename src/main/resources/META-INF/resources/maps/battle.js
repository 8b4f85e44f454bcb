/* The map of a live fight. It stays on the page while boards come and go, and takes its tokens from each new one. */
(() => {
  "use strict";

  const map = document.querySelector(".battle");
  const view = mapWindow(map);
  const byHand = map.querySelector("[data-by-hand]");
  const pieces = () => map.querySelector(".map-pieces");
  const spotAt = ({ x, y }) => pieces().querySelector(`.spots [x="${x}0"][y="${y}0"]`);
  const isPlacing = () => byHand?.ariaPressed === "true";
  const offersMove = () => "offersMove" in pieces().dataset;
  const isMoving = () => "moverSpan" in pieces().dataset;
  const DOUBLE_TAP_MS = 350;
  let lifted, lastTap, shownSpot, opening, wanted;

  const send = (values) => htmx.ajax("post", map.dataset.commands, { source: map, values, target: "#fight", swap: "innerHTML" }).catch(() => {});
  const answer = (choice) => send({ type: "answer", question: pieces().dataset.question, choice });
  const place = (token, { x, y }) => send({ type: "place", target: token.dataset.id, x, y });

  // ---- Saying what is there

  function say(text) {
    const placing = isPlacing() && (lifted ? `Tap where ${lifted.dataset.name} goes.` : "Tap the token to move.");
    map.querySelector(".map-caption").textContent = text || placing || pieces().dataset.caption;
  }

  function show(spot, square) {
    shownSpot = spot;
    const caught = spot?.dataset.caught?.split(" ") ?? [];
    pieces().querySelectorAll(".token").forEach((token) => token.classList.toggle("caught", caught.includes(token.dataset.id)));
    if (spot) view.showCursor(square, Number(pieces().dataset.moverSpan ?? 1));
  }

  function warn(spot, square) {
    show(spot, square);
    say(`${spot.dataset.about}. Tap again to do it.`);
  }

  map.addEventListener("map:point", ({ detail: { square, token } }) => {
    if (isPlacing()) return;
    const spot = square && spotAt(square);
    show(spot, square);
    say(spot?.dataset.about ?? (square && [view.label(square), token?.dataset.about ?? pieces().dataset.caption].filter(Boolean).join(" · ")));
  });

  // ---- A move is two questions: whether, and where. One gesture answers both, unless the way provokes an attack.

  async function moveTo(square) {
    wanted = square;
    if (opening) return;
    opening = true;
    await answer("move");
    opening = false;
    if (wanted && isMoving()) arrive(wanted);
  }

  function arrive(square) {
    const spot = spotAt(square);
    if (!spot) say(`${view.label(square)} is out of reach. Tap a marked square.`);
    else if (spot.matches(".risky")) warn(spot, square);
    else answer(view.label(square));
  }

  const walks = (token) => token.matches(".asked") && !isPlacing();

  map.addEventListener("map:lift", ({ detail: { token } }) => walks(token) && offersMove() && moveTo());

  map.addEventListener("map:drop", ({ detail: { square, token } }) => {
    if (walks(token) && opening) moveTo(square);
    else if (walks(token) && isMoving()) arrive(square);
    else if (byHand) place(token, square);
    if (isPlacing()) setPlacing(false);
  });

  // ---- The DM puts a token anywhere

  function setPlacing(on) {
    byHand.ariaPressed = on;
    view.lift((lifted = undefined));
    say();
  }

  function tapToPlace(square, token) {
    if (lifted) {
      place(lifted, square);
      return setPlacing(false);
    }
    view.lift((lifted = token));
    say();
  }

  byHand?.addEventListener("click", () => setPlacing(!isPlacing()));

  // ---- Taps

  map.addEventListener("map:tap", ({ detail: { square, token } }) => {
    // The next question can be on the map before the second half of a double tap lands.
    const again = lastTap?.x === square.x && lastTap.y === square.y && Date.now() - lastTap.at < DOUBLE_TAP_MS;
    lastTap = { ...square, at: Date.now() };
    if (again) return;
    if (isPlacing()) return tapToPlace(square, token);
    const spot = spotAt(square);
    const choice = token?.dataset.choice ?? (spot && view.label(square));
    if (spot?.matches(".risky[data-caught]") && spot !== shownSpot) return warn(spot, square);
    if (choice) return answer(choice);
    if (offersMove() && token?.matches(".asked")) return moveTo();
    if (offersMove() && (!token || token.matches(".dead"))) return moveTo(square);
    show();
    say(token?.dataset.about);
    // Where the tools are below the map, opening them would scroll it away.
    if (token && matchMedia("(min-width: 64rem)").matches) document.getElementById(`pick-${token.dataset.id}`)?.click();
  });

  // ---- Following the fight

  function takePieces() {
    const next = document.querySelector("#next-pieces > svg");
    if (!next) return;
    const before = pieces();
    before.replaceWith(next);
    view.glide(before);
    view.lift(lifted);
    if (!map.querySelector(".map-view:focus-visible")) view.showCursor();
    say();
    // The view stays where it was put, unless somebody else is now asked and is at its edge or beyond.
    const asked = next.querySelector(".token.asked");
    const isNew = asked && asked.dataset.id !== before.querySelector(".token.asked")?.dataset.id;
    if (isNew) view.follow(asked);
    // Whoever aims or picks a target has to see the enemy, who may be a screen away.
    const best = next.querySelector(".spots [data-caught]")?.dataset.caught.split(" ")[0];
    const aimedAt = next.querySelector(best ? `.token[data-id="${best}"]` : ".token.target.foes");
    if (aimedAt && next.dataset.question !== before.dataset.question) view.follow(aimedAt);
  }

  const goHome = () => view.open(matchMedia("(pointer: coarse)").matches ? 44 : 32);

  document.addEventListener("htmx:afterSwap", takePieces);
  map.querySelector("[data-home]").addEventListener("click", goHome);
  pieces().replaceWith(document.querySelector("#next-pieces > svg"));
  say();
  goHome();
})();
