/* The map editor: sends each stroke and each moved token, and keeps what could not be sent until it can. */
(() => {
  "use strict";

  const map = document.querySelector(".map");
  const view = mapWindow(map);
  const tools = document.getElementById("tools").elements;
  const caption = map.querySelector(".map-caption");
  const RETRY_MS = 3000;
  const unsaved = [];
  let lifted, shape;

  function say(text) {
    const byKeys = map.querySelector(".map-view:focus-visible");
    caption.textContent = byKeys ? [text, keysHint()].filter(Boolean).join(" · ") : (!lifted && text) || pointerHint();
    view.lift(lifted);
  }

  function pointerHint() {
    if (map.dataset.drag) return "Tap or drag to paint. Two fingers scroll.";
    return lifted ? `Tap where ${lifted.dataset.name} starts.` : "Drag a token, or tap it and then a square.";
  }

  function keysHint() {
    if (map.dataset.drag) return "Enter paints a square, and Shift with the arrows a stroke.";
    return lifted ? `Enter puts ${lifted.dataset.name} here.` : "T goes to the next token, and Enter picks it up.";
  }

  function pickTool() {
    map.dataset.drag = tools.tool.value === "tokens" ? "" : tools.box.checked ? "box" : "line";
    lifted = undefined;
    say();
  }

  function save(change) {
    if (unsaved.push(change) === 1) sendFirst();
  }

  function sendFirst() {
    const [{ action, values }] = unsaved;
    // A lost connection is dealt with below.
    htmx.ajax("post", `${map.dataset.path}/${action}`, { source: map, values, target: "#drawing" }).catch(() => {});
  }

  map.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
    if (target !== map) return;
    if (xhr.status === 0 || xhr.status >= 500) return setTimeout(sendFirst, RETRY_MS);
    unsaved.shift().mark?.remove();
    if (unsaved.length) sendFirst();
  });

  addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());

  // Undo and the start of the fight wait for the strokes before them.
  document.addEventListener("htmx:confirm", (event) => {
    if (event.target === map || !unsaved.length) return;
    event.preventDefault();
    const whenSaved = () => (unsaved.length ? setTimeout(whenSaved, 50) : event.detail.issueRequest());
    whenSaved();
  });

  function place(token, square) {
    save({ action: "place", values: { token: token.dataset.id, square: view.label(square) } });
    pickTool();
  }

  map.addEventListener("map:stroke", ({ detail: { squares, mark } }) => {
    save({ action: "paint", mark, values: { tool: tools.tool.value, layered: tools.layered.checked, squares: squares.join(" ") } });
  });
  map.addEventListener("map:drop", ({ detail: { square, token } }) => place(token, square));
  map.addEventListener("map:tap", ({ detail: { square, token } }) => {
    if (lifted && !token) return place(lifted, square);
    lifted = token === lifted ? undefined : token;
    say();
  });
  map.addEventListener("map:point", ({ detail: { square, token } }) => {
    say(square && [view.label(square), token?.dataset.about].filter(Boolean).join(" · "));
  });

  // Checked here as well as on the server, so that nobody waits for an upload that will be refused.
  document.querySelector("[type=file]").addEventListener("change", (event) => {
    const { files, dataset } = event.target;
    const tooLarge = files[0]?.size > dataset.mostMegabytes * 2 ** 20;
    event.target.setCustomValidity(tooLarge ? `The image is too large: the limit is ${dataset.mostMegabytes} MB.` : "");
    if (!files.length || !event.target.reportValidity()) event.stopPropagation();
  });

  function fitToSize() {
    const now = map.querySelector(".map-ground").getAttribute("viewBox");
    if (now !== shape) view.open(shape || !matchMedia("(pointer: coarse)").matches ? 0 : 32);
    shape = now;
  }

  document.addEventListener("htmx:afterSwap", fitToSize);
  document.getElementById("tools").addEventListener("change", pickTool);
  document.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.target.matches(".map-settings input")) document.getElementById("undo").click();
  });
  fitToSize();
  pickTool();
})();
