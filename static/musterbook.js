// Says so when an htmx request fails. Otherwise a tap on a bad connection would seem to do nothing.
(() => {
  const toast = document.getElementById("request-failure");
  const UNREACHABLE = "The server did not answer. Check your connection, then try again.";
  const BROKEN = "Something went wrong on the server. Reload the page to see whether your change was saved.";
  const REFUSED = "That request was refused. Reload the page and try again.";
  const BY_STATUS = {
    403: "You may not do that, or the page has expired. Reload it and try again.",
    404: "That is no longer there. Reload the page.",
    429: "Too many tries. Wait a minute.",
  };

  function show(message) {
    toast.hidden = false;
    toast.querySelector("p").textContent = message;
  }

  document.addEventListener("htmx:sendError", () => show(UNREACHABLE));
  document.addEventListener("htmx:timeout", () => show(UNREACHABLE));
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    show(BY_STATUS[xhr.status] ?? (xhr.status >= 500 ? BROKEN : REFUSED));
  });
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) toast.hidden = true;
  });
  toast.querySelector("button").addEventListener("click", () => (toast.hidden = true));
})();

// A swap may replace the control that has the focus, and htmx gives it back only to one with the same id.
(() => {
  const wordsOf = (control) => [control.getAttribute("href"), control.name, control.value, control.textContent].join();
  let held = null;

  document.addEventListener("htmx:beforeSwap", () => (held = document.activeElement));
  document.addEventListener("htmx:afterSettle", ({ detail: { target, boosted } }) => {
    const isLost = document.activeElement === document.body && (boosted || held?.isConnected === false);
    const place = isLost && document.getElementById(target?.id);
    if (!place) return;
    const twin = !boosted && [...place.querySelectorAll(held.localName)].find((one) => wordsOf(one) === wordsOf(held));
    if (twin) twin.focus({ preventScroll: true });
    if (document.activeElement !== document.body) return;
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
  });
})();

// A screen reader passes over a live region that was already filled when the page loaded, but reads what has the focus.
(() => {
  const news = document.querySelector('#messages > *, main .notice[role="alert"]:not([hidden])');
  if (!news || location.hash || document.activeElement !== document.body) return;
  news.tabIndex = -1;
  news.focus({ preventScroll: true });
})();
