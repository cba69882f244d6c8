// Sends each finished game. It stays here until the server answers, and the server acts on its token only once.
import { site } from "./owner.js";
import { dropPage } from "./pages.js";
import { loadGame, saveGame, unsentGames } from "./store.js";

const TIMEOUT_MS = 20000;
let isSending = false;

const ask = (url, options) => fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS), ...options });

/** Change the stored game, unless it has since been taken back, discarded or sent by another tab. */
function amend(game, changes) {
  const stored = loadGame(game.fixture);
  return Boolean(stored?.report) && stored.token === game.token && saveGame({ ...stored, ...changes });
}

async function send(fixture) {
  const session = await (await ask(site.session)).json();
  const game = loadGame(fixture);
  if (!game?.report) return;
  if (String(session.user) !== game.owner) return amend(game, { obstacle: "login" });

  // From here on the server may have it, even if no answer comes, so it can no longer be changed.
  if (!amend(game, { wasTried: true })) return;
  const body = new URLSearchParams(game.report.answers);
  const age = Math.max(0, Math.round((Date.now() - game.report.playedAt) / 1000));
  for (const [name, value] of Object.entries({ token: game.token, nonce: game.nonce, owner: game.owner, age })) body.set(name, value);
  const response = await ask(game.sendTo, { method: "POST", body, headers: { "X-CSRFToken": session.csrf } });
  if (!response.ok) return amend(game, { obstacle: response.status < 500 ? "denied" : null });
  amend(game, { report: null, obstacle: null, receipt: { ...(await response.json()), at: Date.now() } });
  await dropPage(game.url);
}

export async function sendReports() {
  if (isSending || !navigator.onLine) return;
  isSending = true;
  // A failure means a bad signal, and the next try mends it.
  for (const game of unsentGames()) await send(game.fixture).catch(() => {});
  isSending = false;
  dispatchEvent(new Event("reports-sent"));
}
