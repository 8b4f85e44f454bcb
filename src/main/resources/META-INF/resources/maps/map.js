/*
 * The window onto a map: scrolling, zoom, and turning pointers and keys into squares. It knows no rule.
 *
 * The .map element says what a drag does: data-drag="line" or "box" paints; otherwise a drag carries a .movable token
 * or scrolls. It is sent these events:
 *   map:point   {square, token}  the mouse or the keyboard's cursor is over a square
 *   map:tap     {square, token}
 *   map:lift    {token}          a drag has begun to carry it
 *   map:drop    {square, token}  the token was carried until its north-west corner lay on the square
 *   map:stroke  {squares, mark}  squares by label; `mark` shows the stroke until somebody removes it
 */
window.mapWindow = (map) => {
  "use strict";

  const view = map.querySelector(".map-view");
  const sheet = map.querySelector(".map-sheet");
  const marks = map.querySelector(".map-marks");
  const cursor = marks.querySelector(".cursor");
  const [SMALLEST, LARGEST, DRAG_FROM] = [5, 160, 8];
  const emit = (type, detail) => map.dispatchEvent(new CustomEvent(`map:${type}`, { detail }));
  const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
  const size = () => map.querySelector(".map-ground").viewBox.baseVal;
  const outline = ({ x, y }, span = 1) => `M${x} ${y}h${span}v${span}h${-span}z`;
  const spaceOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y), span: Number(dataset.span ?? 1) });
  const letter = (index) => (index < 0 ? "" : String.fromCharCode(65 + index));
  const label = ({ x, y }) => `${letter(Math.floor(x / 26) - 1)}${letter(x % 26)}${y + 1}`;
  let scale, drag, pinch, pointed, lastPointed;

  // ---- Zoom, in pixels to a square

  const whole = () => Math.min((view.offsetWidth - 4) / size().width, (view.offsetHeight - 4) / size().height);

  function middle() {
    const { left, top } = view.getBoundingClientRect();
    return { clientX: left + view.clientWidth / 2, clientY: top + view.clientHeight / 2 };
  }

  function pointAt({ clientX, clientY }) {
    const { left, top } = sheet.getBoundingClientRect();
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  // Brings a point of the map under a point of the screen.
  function hold(point, screen, behavior = "instant") {
    const now = pointAt(screen);
    view.scrollBy({ left: (point.x - now.x) * scale, top: (point.y - now.y) * scale, behavior });
  }

  function resize(next) {
    const { width, height } = size();
    scale = clamp(next, SMALLEST, LARGEST);
    Object.assign(sheet.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    marks.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }

  function zoom(next, screen = middle(), point = pointAt(screen)) {
    resize(next);
    hold(point, screen);
  }

  function center({ x, y, span = 1 }, behavior) {
    hold({ x: x + span / 2, y: y + span / 2 }, middle(), behavior);
  }

  function isInView({ x, y, span = 1 }) {
    const { left, top } = view.getBoundingClientRect();
    const from = pointAt({ clientX: left, clientY: top });
    const fits = (start, edge, pixels) => start >= edge - 0.1 && start + span <= edge + pixels / scale + 0.1;
    return fits(x, from.x, view.clientWidth) && fits(y, from.y, view.clientHeight);
  }

  // Scrolls only if the token, or a square next to it, is out of view.
  function follow(token) {
    const { x, y, span } = spaceOf(token);
    const around = { x: x - 1, y: y - 1, span: span + 2 };
    if (!isInView(around)) center(around, "smooth");
  }

  map.addEventListener("click", ({ target }) => {
    const factor = target.closest("[data-zoom]")?.dataset.zoom;
    if (factor) zoom(factor === "whole" ? whole() : scale * factor);
  });

  view.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(scale * Math.exp(clamp(-event.deltaY / 100, -0.2, 0.2)), event);
  }, { passive: false });

  // ---- Squares and tokens

  function squareAt(screen) {
    const { x, y } = pointAt(screen);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  const onMap = ({ x, y }) => ({ x: clamp(x, 0, size().width - 1), y: clamp(y, 0, size().height - 1) });
  const isOnMap = (square) => onMap(square).x === square.x && onMap(square).y === square.y;

  // The last one is drawn on top.
  const tokenAt = (square) => [...sheet.querySelectorAll(".token")].reverse().find((token) => {
    const { x, y, span } = spaceOf(token);
    return square.x >= x && square.x < x + span && square.y >= y && square.y < y + span;
  });

  const movableAt = (square) => [tokenAt(square)].find((token) => token?.matches(".movable"));
  const showCursor = (square, span) => cursor.setAttribute("d", square ? outline(square, span) : "");

  function point(square) {
    pointed = square;
    showCursor(square);
    emit("point", { square, token: square && tokenAt(square) });
  }

  function line(from, to) {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    return Array.from({ length: steps + 1 }, (_, step) => ({ x: along("x", step), y: along("y", step) }));
  }

  const box = (from, to) => line(from, { x: from.x, y: to.y }).flatMap((start) => line(start, { x: to.x, y: start.y }));

  function paintTo(square) {
    if (drag.shape === "box") drag.squares.clear();
    const added = drag.shape === "box" ? box(drag.from, square) : line(drag.last, square);
    added.forEach((it) => drag.squares.set(label(it), it));
    drag.last = square;
    drag.mark.setAttribute("d", [...drag.squares.values()].map((it) => outline(it)).join(""));
  }

  function begin(square, screen) {
    drag = { from: square, last: square, screen, point: pointAt(screen), shape: map.dataset.drag };
    if (!drag.shape) return (drag.token = movableAt(square));
    drag.squares = new Map();
    drag.mark = marks.insertBefore(document.createElementNS(marks.namespaceURI, "path"), cursor);
    drag.mark.setAttribute("class", "stroke");
    paintTo(square);
  }

  function carriedTo(square) {
    const { x, y, span } = spaceOf(drag.token);
    return { x: x + square.x - drag.from.x, y: y + square.y - drag.from.y, span };
  }

  function finish(square) {
    const { squares, mark, token, moved, from } = drag;
    const dropped = token && moved && (square.x !== from.x || square.y !== from.y) && carriedTo(square);
    drag = undefined;
    if (squares) emit("stroke", { squares: [...squares.keys()], mark });
    else if (dropped && isOnMap(dropped)) emit("drop", { square: dropped, token });
    else if (!moved) emit("tap", { square: from, token: tokenAt(from) });
  }

  function cancel() {
    drag?.mark?.remove();
    drag = undefined;
    showCursor();
  }

  // ---- Mouse, pen and one finger

  sheet.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    sheet.setPointerCapture(event.pointerId);
    begin(onMap(squareAt(event)), event);
    drag.byPointer = true;
  });

  sheet.addEventListener("pointermove", (event) => {
    const square = onMap(squareAt(event));
    if (drag && !drag.byPointer) return;
    if (!drag) return event.pointerType === "mouse" && point(square);
    if (!drag.moved && Math.hypot(event.clientX - drag.screen.clientX, event.clientY - drag.screen.clientY) > DRAG_FROM) {
      drag.moved = true;
      if (drag.token) emit("lift", { token: drag.token });
    }
    if (drag.shape) paintTo(square);
    else if (drag.token) showCursor(carriedTo(square), spaceOf(drag.token).span);
    else if (drag.moved && event.pointerType === "mouse") hold(drag.point, event);
  });

  sheet.addEventListener("pointerup", (event) => {
    showCursor();
    if (drag) finish(squareAt(event));
  });
  sheet.addEventListener("pointercancel", cancel);
  sheet.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && !drag && point());

  // ---- Two fingers scroll and zoom, whatever one finger does

  function spread([one, other]) {
    const screen = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
    return { screen, apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) };
  }

  view.addEventListener("touchstart", (event) => {
    if (event.touches.length === 2) {
      cancel();
      const { screen, apart } = spread(event.touches);
      pinch = { scale: scale / apart, point: pointAt(screen) };
    }
    if (event.cancelable && (pinch || drag?.shape || drag?.token)) event.preventDefault();
  }, { passive: false });

  view.addEventListener("touchmove", ({ touches }) => {
    if (!pinch || touches.length !== 2) return;
    const { screen, apart } = spread(touches);
    zoom(pinch.scale * apart, screen, pinch.point);
  }, { passive: true });

  for (const type of ["touchend", "touchcancel"]) view.addEventListener(type, () => (pinch = undefined));

  // ---- Keys

  const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const homeToken = () => sheet.querySelector(".token.asked") ?? sheet.querySelector(".token.own") ?? sheet.querySelector(".token.active");

  const keyed = () => onMap(pointed ?? lastPointed ?? (homeToken() ? spaceOf(homeToken()) : squareAt(middle())));

  function goTo(square) {
    point(onMap(square));
    if (!isInView(pointed)) center(pointed);
  }

  // In reading order, from the cursor on.
  function nextToken(backward) {
    const place = ({ x, y }) => (y * size().width + x) * (backward ? -1 : 1);
    const spaces = [...sheet.querySelectorAll(".token")].map(spaceOf).sort((one, other) => place(one) - place(other));
    return spaces.find((it) => place(it) > place(keyed())) ?? spaces[0] ?? keyed();
  }

  // Shift is the keyboard's mouse button: a stroke lasts as long as it is held.
  function walk([x, y], painting) {
    const from = keyed();
    if (painting && !drag) begin(from, middle());
    goTo({ x: from.x + x, y: from.y + y });
    if (painting) paintTo(pointed);
  }

  view.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (STEPS[key]) {
      walk(STEPS[key], shiftKey && Boolean(map.dataset.drag));
    } else if (key === "Enter" || key === " ") {
      if (!pointed) goTo(keyed());
      else if (!drag) {
        begin(pointed, middle());
        finish(pointed);
      }
    } else if (key.toLowerCase() === "t") {
      goTo(nextToken(shiftKey));
    } else if (key === "+" || key === "-") {
      zoom(scale * (key === "+" ? 1.25 : 0.8));
    } else return;
    event.preventDefault();
  });
  view.addEventListener("keyup", ({ key }) => key === "Shift" && drag?.shape && !drag.byPointer && finish(pointed));
  view.addEventListener("focus", () => view.matches(":focus-visible") && goTo(keyed()));
  view.addEventListener("blur", () => {
    if (!drag?.byPointer) cancel();
    lastPointed = pointed ?? lastPointed;
    point();
  });

  // Marks the token that the next tap will place.
  function lift(token) {
    sheet.querySelectorAll(".token").forEach((it) => it.classList.toggle("lifted", it.dataset.id === token?.dataset.id));
  }

  // Slides each token from where it was in the layer that has just been replaced.
  function glide(before) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    for (const token of sheet.querySelectorAll(".token")) {
      const old = before.querySelector(`.token[data-id="${token.dataset.id}"]`) ?? token;
      const [x, y] = ["x", "y"].map((axis) => old.dataset[axis] - token.dataset[axis]);
      if (x || y) token.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 250, easing: "ease-out" });
    }
  }

  return {
    label, spaceOf, follow, showCursor, glide, lift,
    // Shows the whole map, unless its squares would then be smaller than this.
    open(least, most = 64) {
      resize(clamp(whole(), least, most));
      const token = homeToken() ?? sheet.querySelector(".token.party");
      if (token) center(spaceOf(token));
    },
  };
};
