/*
 * What every page needs beside htmx. Templates opt in with attributes:
 *   data-live="/url?seen=3"  the element gets a DOM event "changed" when that stream reports another revision
 *   data-revision="4"        on a child of such an element: what it shows now, where only its contents are replaced
 *   data-follows="/url"      likewise, but only on pages that watch that stream anyway
 *   data-repeatable          quick repeated taps on this element are meant, as on a "+1" button
 *   data-reset               the form is cleared once it has been accepted
 *   class="form-message"     where a form shows its refusal; without one, it appears at the window's edge
 * A response of 422 is swapped in like a success, for forms that the server renders again with field errors.
 */
(() => {
  "use strict";

  // The content security policy forbids inline styles and eval, so hx-on and trigger filters do not work.
  Object.assign(htmx.config, {
    includeIndicatorStyles: false,
    allowEval: false,
    allowScriptTags: false,
    attributesToSettle: ["class"],
    // With a delay, a tap in the first moments after a swap would land on a form that htmx has not taken over yet.
    defaultSettleDelay: 0,
    historyCacheSize: 0,
    refreshOnHistoryMiss: true,
    timeout: 60000,
  });
  htmx.config.responseHandling.unshift({ code: "422", swap: true, error: true });

  const on = (type, listener) => document.addEventListener(type, listener);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const isBackground = (request) => request.triggeringEvent?.type === "changed";

  // ---- Refusals

  const UNREACHABLE = "The server could not be reached. Check your connection and try again.";

  function showMessage(source, text) {
    const message = element("div", { className: "message" });
    message.setAttribute("role", "alert");
    const dismiss = element("button", { type: "button", textContent: "×", onclick: () => message.remove() });
    dismiss.setAttribute("aria-label", "Dismiss");
    message.append(element("span", { textContent: text }), dismiss);
    const place = source.isConnected && source.closest("form")?.querySelector(".form-message");
    clearMessages();
    (place || document.getElementById("messages")).append(message);
    message.scrollIntoView({ block: "nearest" });
  }

  function clearMessages() {
    document.querySelectorAll("#messages > *, .form-message > .message").forEach((message) => message.remove());
  }

  function explain(xhr) {
    if (xhr.status === 0) return UNREACHABLE;
    if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText) return xhr.responseText;
    if (xhr.status === 413) return "That is more than the server accepts at once.";
    return `The server answered with error ${xhr.status}. Try again.`;
  }

  // ---- Commands: CSRF, and keys that make a double tap or a retry apply once

  const DOUBLE_TAP_MS = 400;
  const commands = new WeakMap();

  // randomUUID is missing on plain http, which is what phones on a home network use.
  const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

  on("htmx:configRequest", (event) => {
    const request = event.detail;
    if (!isBackground(request)) request.elt.closest("form")?.querySelector(".form-message > .message")?.remove();
    if (request.verb === "get") return;
    const content = `${request.path}?${new URLSearchParams(request.formData)}`;
    let command = commands.get(request.elt);
    const repeated = command?.content === content;
    if (repeated && Date.now() - command.acceptedAt < DOUBLE_TAP_MS && !request.elt.closest("[data-repeatable]")) {
      event.preventDefault();
      return;
    }
    if (!repeated || command.answered) commands.set(request.elt, (command = { content, key: randomKey() }));
    request.headers["Idempotency-Key"] = command.key;
    request.headers["X-CSRF-Token"] = document.querySelector("meta[name=csrf-token]").content;
    clearMessages();
  });

  // Listens on the request itself, because htmx's events do not arrive from an element that was swapped out meanwhile.
  // A refresh of an element that has since been replaced is out of date. Its events no longer reach the document.
  const dropIfReplaced = (event) => {
    if (event.target === event.currentTarget && !event.target.isConnected) event.preventDefault();
  };

  // htmx looks for out-of-band targets around the form that asked, which a live update may have replaced meanwhile.
  on("htmx:beforeSwap", ({ detail }) => {
    const form = detail.requestConfig?.elt;
    const orphaned = form && !form.isConnected && form.getAttribute("hx-swap") === "innerHTML";
    if (!orphaned || !detail.shouldSwap || !detail.serverResponse.includes("hx-swap-oob")) return;
    detail.shouldSwap = false;
    htmx.swap(detail.target, detail.serverResponse, { swapStyle: "innerHTML" }, { eventInfo: detail });
  });

  on("htmx:beforeSend", ({ detail: { xhr, requestConfig: request } }) => {
    const source = request.elt;
    const command = request.verb === "get" ? {} : commands.get(source);
    const finished = () => {
      const accepted = xhr.status >= 200 && xhr.status < 400;
      // After a network or server failure the command may have been applied, so a retry must carry the same key.
      command.answered = xhr.status > 0 && xhr.status < 500;
      if (accepted) command.acceptedAt = Date.now();
      if (accepted && request.verb !== "get" && source.matches("form[data-reset]")) source.reset();
      // Another try would start the way to the sign-in page again, and on a slow server never get there.
      if (turnedDown && xhr.getResponseHeader("HX-Redirect")) stopLive();
      if (accepted || xhr.status === 422) return;
      if (isBackground(request) && !command.answered) return retryLive();
      if (isBackground(request) && turnedDown) stopLive();
      showMessage(source, explain(xhr));
    };
    if (isBackground(request)) source.addEventListener("htmx:beforeOnLoad", dropIfReplaced);
    // This comes before "load", on which htmx sends any request that it had queued.
    xhr.addEventListener("readystatechange", () => xhr.readyState === XMLHttpRequest.DONE && xhr.status > 0 && finished());
    for (const type of ["error", "timeout"]) xhr.addEventListener(type, finished);
  });

  on("submit", ({ target: form, defaultPrevented }) => {
    if (defaultPrevented || form.method !== "post" || form.elements._key) return;
    form.append(element("input", { type: "hidden", name: "_key", value: randomKey() }));
  });
  addEventListener("pageshow", () => document.querySelectorAll("input[name=_key]").forEach((key) => key.remove()));

  // ---- Live updates: one stream a tab, and none while the tab is hidden

  const RETRY_MS = 2000;
  const SILENCE_MS = 50000;
  let stream, streamUrl, timer, latest, told, turnedDown, failures = 0;
  // By request, the parts that a command is about to fill. Its answer is likely to hold the change that is announced.
  const awaited = new Map();

  function liveParts() {
    return [...document.querySelectorAll("[data-live]")].map((part) => {
      const url = new URL(part.dataset.live, location.href);
      const seen = Number(part.querySelector(":scope > [data-revision]")?.dataset.revision ?? url.searchParams.get("seen"));
      url.searchParams.delete("seen");
      return { part, url: url.href, seen };
    });
  }

  // A part that is loaded later and names another stream does not take the page's stream away.
  function wantedStream() {
    const urls = liveParts().map(({ url }) => url);
    return urls.includes(streamUrl) ? streamUrl : urls[0];
  }

  // Each part is judged by its own revision, since two parts of a page can be fetched on either side of a change.
  function announce(isCurrent) {
    const behind = liveParts().filter(({ url, seen }) => url !== streamUrl || !isCurrent(seen)).map(({ part }) => part);
    const following = [...document.querySelectorAll("[data-follows]")].filter((it) => streamUrl.endsWith(it.dataset.follows));
    for (const part of [...behind, ...following].filter((it) => !told.has(it) && ![...awaited.values()].includes(it))) {
      told.add(part);
      part.dispatchEvent(new CustomEvent("changed"));
    }
  }

  // A change that was reported while a request was out may have been announced to a part that its answer replaced.
  on("htmx:beforeSend", ({ detail: { xhr, target, requestConfig: request } }) => {
    const before = latest;
    if (request.verb !== "get" && target.querySelector(":scope > [data-revision]")) awaited.set(xhr, target);
    xhr.addEventListener("loadend", () => {
      const wasAwaited = awaited.delete(xhr);
      if ((wasAwaited || latest !== before) && latest !== undefined) announce((seen) => seen >= latest);
    });
  });

  function later(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function connect() {
    stream?.close();
    clearTimeout(timer);
    streamUrl = wantedStream();
    latest = turnedDown = undefined;
    if (!streamUrl || document.hidden) return showOffline(false);
    const url = new URL(streamUrl);
    url.searchParams.set("seen", Math.min(...liveParts().filter((it) => it.url === streamUrl).map((it) => it.seen)));
    const heard = () => later(retryLive, SILENCE_MS);
    heard();
    stream = new EventSource(url);
    stream.addEventListener("alive", heard);
    stream.addEventListener("restored", () => location.reload());
    stream.addEventListener("open", () => {
      showOffline(false);
      if (document.querySelector(".message > span")?.textContent === UNREACHABLE) clearMessages();
    });
    stream.addEventListener("changed", ({ data }) => {
      heard();
      latest = Number(data);
      told = new WeakSet();
      // A page can be ahead of a database that was restored, so any difference counts.
      announce((seen) => seen === latest);
    });
    stream.addEventListener("error", () => {
      // CLOSED means that the server turned the stream down. The page's own request then finds out why.
      turnedDown = stream.readyState === EventSource.CLOSED;
      retryLive();
      if (!turnedDown) return;
      told = new WeakSet();
      announce(() => false);
    });
  }

  // The server ends every stream after a while, so one failure is not yet worth a notice.
  function retryLive() {
    stream?.close();
    if (++failures > 1) showOffline(true);
    later(connect, failures > 1 ? RETRY_MS : RETRY_MS / 4);
  }

  // The viewer may no longer see this page, so asking again is of no use.
  function stopLive() {
    clearTimeout(timer);
    showOffline(false);
  }

  function showOffline(offline) {
    if (!offline) failures = 0;
    document.getElementById("offline").hidden = !offline;
  }

  on("htmx:afterSettle", () => wantedStream() !== streamUrl && connect());
  on("DOMContentLoaded", connect);
  on("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", retryLive);

  // ---- Small conveniences

  on("click", ({ target }) => {
    if (target.closest("[data-back]")) history.back();
    if (!target.matches("[data-copy]")) return;
    // The clipboard API is missing on plain http too.
    target.previousElementSibling.select();
    if (document.execCommand("copy")) target.textContent = "Copied";
  });
})();
