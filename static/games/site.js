// Runs on every page: sends any report that waits, and says what became of it.
import { element, update } from "./dom.js";
import { sendReports } from "./outbox.js";
import { site, warnBeforeLoggingOut } from "./owner.js";
import { startWorker } from "./pages.js";
import { statusOf } from "./status.js";
import { discardGame, keptGames, onChange, saveGame } from "./store.js";

const RETRY_MS = 15000;
const RECEIPT_MS = 7 * 24 * 60 * 60 * 1000;
const notices = element("div", { className: "stack tight" });
const shownHere = new Set();

function notice(game) {
  const { text, link, url } = statusOf(game);
  const tone = game.receipt && !game.receipt.urgent ? "success" : "warning";
  // With nobody logged in, anyone may be holding the phone.
  const title = site.user && element("strong", {}, `${game.title}: `);
  return element("p", { className: `notice ${tone}` }, title, `${text} `, element("a", { href: url }, link));
}

function showNotices() {
  const isListed = document.getElementById("kept-games");
  const hasNews = (game) => game.report || (game.receipt && (!game.receipt.seen || shownHere.has(game.token)));
  const games = keptGames().filter(hasNews);
  update(notices, games.filter((game) => !isListed && ![game.url, game.receipt?.url].includes(location.pathname)).map(notice));
  if (notices.firstChild) document.getElementById("messages").append(notices);
  else notices.remove();

  // Good news is told once. Anything to settle stays until its page has been opened.
  for (const game of games.filter(({ receipt }) => receipt && !receipt.seen)) {
    if (game.receipt.urgent && game.receipt.url !== location.pathname) continue;
    shownHere.add(game.token);
    saveGame({ ...game, receipt: { ...game.receipt, seen: true } });
  }
}

keptGames().filter(({ receipt }) => receipt && Date.now() - receipt.at > RECEIPT_MS).forEach(discardGame);
onChange(showNotices);
showNotices();
document.addEventListener("submit", warnBeforeLoggingOut);

addEventListener("online", sendReports);
document.addEventListener("visibilitychange", sendReports);
setInterval(sendReports, RETRY_MS);
sendReports();

if (matchMedia("(display-mode: standalone)").matches) startWorker(site.worker);
