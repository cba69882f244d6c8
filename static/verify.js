// Recomputes the commitments and dice of a dice log from its revealed secrets. The scheme is in docs/dice.md.
(() => {
  // SHA-256 is written out here because browsers withhold crypto.subtle from plain http, which a club's LAN uses.
  const PRIMES = [];
  for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
  const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
  const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
  const BLOCK = 64;
  const UNBIASED = 252;

  const turn = (word, by) => (word >>> by) | (word << (32 - by));
  const bytesOf = (text) => [...new TextEncoder().encode(text)];
  const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

  function sha256(bytes) {
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
    const view = new DataView(padded.buffer);
    padded.set([...bytes, 0x80]);
    view.setUint32(padded.length - 4, bytes.length * 8);
    let state = START;
    for (let offset = 0; offset < padded.length; offset += BLOCK) {
      const words = Array.from({ length: 16 }, (_, i) => view.getInt32(offset + 4 * i));
      for (let i = 16; i < 64; i++) {
        const [x, y] = [words[i - 15], words[i - 2]];
        const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
        words[i] = (words[i - 16] + words[i - 7] + mixed) | 0;
      }
      let [a, b, c, d, e, f, g, h] = state;
      words.forEach((word, i) => {
        const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + word;
        const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
      });
      state = [a, b, c, d, e, f, g, h].map((word, i) => (word + state[i]) | 0);
    }
    return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
  }

  function hmac(key, message) {
    const short = key.length > BLOCK ? sha256(key) : key;
    const masked = (mask) => Array.from({ length: BLOCK }, (_, i) => (short[i] ?? 0) ^ mask);
    return sha256([...masked(0x5c), ...sha256([...masked(0x36), ...message])]);
  }

  function faceOf({ secret, nonces }, purpose, index) {
    const digest = hmac(bytesOf(secret), bytesOf(`${nonces}|${purpose}|${index}`));
    return (digest.find((byte) => byte < UNBIASED) % 6) + 1;
  }

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const dice = (count) => `${count} ${count === 1 ? "die" : "dice"}`;

  function mark(element, isRight) {
    const badge = document.createElement("span");
    badge.className = `badge checked ${isRight ? "success" : "error"}`;
    badge.textContent = isRight ? "Verified" : "Does not match";
    element.append(" ", badge);
  }

  function verify() {
    all(".checked").forEach((badge) => badge.remove());
    const tally = { right: 0, wrong: 0, sealed: 0, typed: 0 };
    const seeds = new Map();
    let falseSecrets = 0;
    for (const element of all("[data-secret]")) {
      const seed = element.dataset;
      const isGenuine = hex(sha256(bytesOf(seed.secret))) === seed.commitment;
      seeds.set(seed.commitment, { ...seed, isGenuine });
      mark(element.querySelector("dd"), isGenuine);
      if (!isGenuine) falseSecrets++;
    }
    for (const row of all("[data-purpose]")) {
      const results = all(".die", row).map(({ dataset: die }) => {
        const seed = seeds.get(die.seed);
        if (!seed) return die.seed ? "sealed" : "typed";
        return seed.isGenuine && faceOf(seed, row.dataset.purpose, die.index) === Number(die.face) ? "right" : "wrong";
      });
      results.forEach((result) => tally[result]++);
      const isWrong = results.includes("wrong");
      if (isWrong || results.every((result) => result === "right")) mark(row.querySelector(".origin p"), !isWrong);
    }

    const verdict = document.getElementById("verdict");
    verdict.className = `notice ${tally.wrong || falseSecrets ? "error" : tally.right ? "success" : "info"}`;
    verdict.textContent = [
      falseSecrets && "A secret does not match its commitment.",
      tally.wrong && `${dice(tally.wrong)} did not match.`,
      tally.right ? `${dice(tally.right)} verified.` : !tally.wrong && "No die on this page can be verified yet.",
      tally.sealed && `${dice(tally.sealed)} must wait until the secret is revealed.`,
      tally.typed && `${dice(tally.typed)} typed at the table cannot be recomputed.`,
    ].filter(Boolean).join(" ");
  }

  const button = document.getElementById("verify");
  button.hidden = false;
  button.addEventListener("click", verify);
})();
