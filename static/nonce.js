// Adds this browser's own randomness to the dice, so that the server alone never settles them.
function fillNonces() {
  for (const input of document.querySelectorAll('input[name="nonce"]')) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    input.value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}

fillNonces();
document.addEventListener("htmx:afterSwap", fillNonces);
