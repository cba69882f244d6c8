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

// A boosted form replaces all that is in <main>, the button that had the focus included.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const isLost = detail.boosted && document.activeElement === document.body;
  if (isLost) document.getElementById("main").focus({ preventScroll: true });
});
