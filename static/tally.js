// A number in a tally's box outranks its pips, so tapping a pip empties the box.
document.addEventListener("click", ({ target }) => {
  const box = target.matches('[type="radio"]') && target.closest(".tally")?.querySelector('[type="number"]');
  if (box) box.value = "";
});
