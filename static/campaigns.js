// Small conveniences for the campaign pages. Each page works without them.
(() => {
  const zones = document.querySelector("select[data-browser-zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zones && [...zones.options].some((option) => option.value === zone)) zones.value = zone;

  for (const button of document.querySelectorAll("button[data-copies]")) {
    const field = document.getElementById(button.dataset.copies);
    button.hidden = false;
    button.addEventListener("click", async () => {
      field.select();
      // The clipboard API needs https, which a club's own network may not have.
      const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
      button.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
    });
  }

  for (const button of document.querySelectorAll("button[data-ticks]")) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      for (const box of button.form.querySelectorAll(`[name="${button.dataset.ticks}"]`)) box.checked = true;
    });
  }

  // The second half of a double click would only be told that the first half had worked.
  let lastSubmit = -Infinity;
  document.addEventListener("submit", (event) => {
    if (event.timeStamp - lastSubmit < 1000) event.preventDefault();
    else lastSubmit = event.timeStamp;
  });
})();
