// Game mode's page. Each touch is saved as a tap, and the page is then drawn from the taps.
import { answersAt, fillIn, reportOf } from "./answers.js";
import { askWho } from "./blame.js";
import { showLog, showPlay } from "./display.js";
import { button, element, update } from "./dom.js";
import { sendReports } from "./outbox.js";
import { site } from "./owner.js";
import { keepThisPage, startWorker } from "./pages.js";
import { replay, survivorsOf, suspects } from "./play.js";
import { statusOf } from "./status.js";
import { currentUser, loadGame, newGame, onChange, saveGame } from "./store.js";
import { startTabs } from "./tabs.js";
import { answerTap, stateTap, woundTap } from "./taps.js";

const board = JSON.parse(document.getElementById("board").textContent);
const table = document.getElementById("game");
const form = document.getElementById("answers");
const ended = document.getElementById("ended");
const keeping = document.getElementById("keeping");
const { fixture, title, campaign } = board;
const WATCH_MS = 2000;
let isWatching = false;
const blankGame = () => newGame({ fixture, title, campaign, owner: site.user, url: location.pathname, sendTo: form.getAttribute("action") });
let game = loadGame(fixture) ?? blankGame();
let play;

function save() {
  const isSaved = saveGame(game);
  document.getElementById("unsaved").hidden = isSaved;
  draw();
  return isSaved;
}

function draw() {
  play = replay(board, game.taps, (member) => form.elements[`${member}-absent`].checked);
  showPlay(form, board, play);
  showLog(game.taps, play, strikeOut);
  document.getElementById("odds")?.dispatchEvent(new CustomEvent("survivors", { detail: survivorsOf(play) }));
  table.hidden = Boolean(game.report || game.receipt);
  ended.hidden = !table.hidden;
  if (table.hidden) showEnded();
}

function showEnded() {
  const { text, link, url } = statusOf(game);
  update(ended, [
    element("h2", {}, game.receipt ? "Sent" : "Waiting to be sent"),
    element("p", {}, text),
    isWatching && game.receipt && element("p", {}, "Leave this page open, and your aftermath opens by itself. Or come back to it from Home."),
    url !== game.url && element("a", { className: "button primary", href: url }, link),
    game.report && !game.wasTried && button("Go back to the game", () => switchTo({ ...game, report: null })),
    game.receipt && button("Track this game again from the start", () => switchTo(blankGame()), "quiet"),
  ]);
}

function switchTo(other) {
  game = other;
  fillIn(form, game);
  if (save()) keep();
}

function record(tap) {
  game.taps.push({ ...tap, at: Date.now() });
  save();
  if (tap.state) blame(play.models.get(tap.model));
}

function strikeOut(index) {
  game.taps.splice(index, 1);
  fillIn(form, game);
  save();
}

function blame(model) {
  const members = suspects(play, model, model.state);
  if (!members.length) return;
  const index = game.taps.indexOf(model.cause);
  askWho(`${model.name}: ${model.state.name.toLowerCase()}`, members, (by) => {
    game.taps[index].by = by;
    save();
  });
}

/** Follow the outbox and other tabs. A page that outlives its user's log-in shows nothing more. */
function follow() {
  if (wasSaved && currentUser() !== site.user) {
    document.querySelector("main").replaceChildren();
    return location.replace(site.kept);
  }
  const stored = loadGame(fixture);
  if (!stored || JSON.stringify(stored) === JSON.stringify(game)) return;
  const hasJustArrived = game.report && stored.receipt;
  if (hasJustArrived) isWatching = Boolean(stored.receipt.watch);
  game = stored;
  fillIn(form, game);
  draw();
  if (hasJustArrived) addEventListener("reports-sent", isWatching ? watch : () => location.assign(game.receipt.url), { once: true });
}

/** Wait here for the other side. The report's page says where to go once they have acted. */
async function watch() {
  if (!game.receipt?.watch) return;
  const answer = await fetch(game.receipt.watch, { headers: { "HX-Request": "true" } }).catch(() => null);
  const onward = answer?.headers.get("HX-Redirect");
  if (onward) location.assign(onward);
  else if (answer?.status === 404) location.assign("/");
  else setTimeout(watch, WATCH_MS);
}

async function keep() {
  const isWanted = () => currentUser() === site.user && !game.receipt;
  const isKept = (await startWorker(site.worker).catch(() => false)) && (await keepThisPage(isWanted));
  keeping.textContent = isKept ? "Works without a signal" : "Taps are kept, but reloading needs a signal";
}

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

form.addEventListener("click", ({ target }) => {
  const model = play.models.get(target.closest("[data-model]")?.dataset.model);
  const { state, wound, blame: asksWho } = target.dataset;
  if (model && state) record(stateTap(model, board.states[state]));
  else if (model && wound) record(woundTap(model, Number(wound), board.states));
  else if (model && asksWho !== undefined) blame(model);
});
// A card's links lead to the library, which needs a signal. The card has the same rules folded away.
form.addEventListener("click", (event) => {
  const rules = !navigator.onLine && event.target.closest("a")?.closest(".piece")?.querySelector("[data-rules]");
  if (!rules) return;
  event.preventDefault();
  rules.open = true;
  rules.scrollIntoView({ block: "nearest" });
});
form.addEventListener("change", ({ target }) => {
  if (target.name && target.closest(".marks")) record(answerTap(form, target));
});
form.querySelector("#ending").addEventListener("input", ({ target }) => {
  Object.assign(game.ending, answersAt(form, target));
  save();
});
table.querySelector("#turn").addEventListener("click", () => record({ turn: true }));
table.querySelector("#undo").addEventListener("click", () => strikeOut(game.taps.length - 1));
// Enter in a box must not send a half-made report.
form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (![...form.querySelectorAll("#ending input")].every((field) => field.reportValidity())) return;
  // A game that is ended next morning was still played when its last model fell.
  game.report = { answers: reportOf(form, play), playedAt: game.taps.at(-1)?.at ?? Date.now() };
  if (save()) return sendReports();
  game.report = null;
  draw();
});

fillIn(form, game);
const wasSaved = save();
startTabs(table);
onChange(follow);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
if (wasSaved && !game.receipt) keep();
