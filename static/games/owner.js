// Settles whose phone this is, before any other module reads what it keeps.
import { dropAllPages } from "./pages.js";
import { currentUser, forgetUser, keptGames, setCurrentUser } from "./store.js";

/** The site's addresses, and the `user` for whom this page was made: blank for nobody. */
export const site = document.getElementById("phone").dataset;

const loggedOut = document.cookie.match(/(?:^|; )logged_out=(\d+)/)?.[1];
if (loggedOut) {
  forgetUser(loggedOut);
  dropAllPages().then(() => (document.cookie = "logged_out=; path=/; max-age=0"));
}

// Whoever was here before never logged out. Their taps wait, unseen, until they log in again.
if (site.user && site.user !== currentUser()) {
  dropAllPages();
  setCurrentUser(site.user);
}

export function warnBeforeLoggingOut(event) {
  if (event.target.getAttribute("action") !== site.logout && location.pathname !== site.logout) return;
  const unsent = keptGames().filter((game) => game.report || (!game.receipt && game.taps.length));
  const titles = unsent.map((game) => game.title).join("\n");
  if (unsent.length && !confirm(`Not sent yet:\n\n${titles}\n\nLogging out deletes that from this phone for good. Log out anyway?`)) {
    event.preventDefault();
  }
}
