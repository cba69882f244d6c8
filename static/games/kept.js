// The list of the games on this phone.
import { button, element, update } from "./dom.js";
import { dropPage } from "./pages.js";
import { statusOf } from "./status.js";
import { discardGame, keptGames, onChange } from "./store.js";

const list = document.getElementById("kept-games");

function discard(game) {
  if (!game.receipt && !confirm(`Delete ${game.title} from this phone? Its taps and any unsent report are lost.`)) return;
  discardGame(game);
  dropPage(game.url);
}

function row(game) {
  const { text, link, url } = statusOf(game);
  const buttons = [element("a", { className: "button primary", href: url }, link), button("Delete", () => discard(game), "quiet danger")];
  const about = [element("strong", {}, game.title), element("p", { className: "help" }, `${game.campaign} · ${text}`)];
  return element("li", {}, element("div", { className: "stack tight" }, ...about, element("div", { className: "cluster" }, ...buttons)));
}

function show() {
  const games = keptGames();
  update(list, games.map(row));
  list.hidden = !games.length;
  document.getElementById("none-kept").hidden = games.length > 0;
}

onChange(show);
show();
