// The games on this phone. Each is under its user's id in localStorage, which works with or without a service worker.
const FORMAT = 1;
const USER = "musterbook.user";
const prefixOf = (user) => `musterbook.game.${user}.`;

// Null in a browser that allows no storage.
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();

/** The id of whoever last logged in and has not logged out. Their session may have expired. */
export const currentUser = () => storage?.getItem(USER) ?? null;

export function setCurrentUser(user) {
  storage?.setItem(USER, user);
}

const keysOf = (user) => Object.keys(storage ?? {}).filter((key) => key.startsWith(prefixOf(user)));

function read(key) {
  try {
    const game = JSON.parse(storage.getItem(key));
    return game?.format === FORMAT ? game : null;
  } catch {
    return null;
  }
}

export const loadGame = (fixture) => read(prefixOf(currentUser()) + fixture);
export const keptGames = () => keysOf(currentUser()).map(read).filter(Boolean);
export const unsentGames = () => keptGames().filter((game) => game.report);

// crypto.randomUUID needs HTTPS.
function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `report` is set while the game waits to be sent, and `receipt` once the server has answered. */
export function newGame(details) {
  return { format: FORMAT, token: randomHex(), nonce: randomHex(), taps: [], ending: {}, report: null, receipt: null, ...details };
}

/** Return whether it is saved. A tab that was left open saves nothing once its user has gone. */
export function saveGame(game) {
  if (game.owner !== currentUser()) return false;
  try {
    storage.setItem(prefixOf(game.owner) + game.fixture, JSON.stringify(game));
  } catch {
    return false;
  }
  dispatchEvent(new Event("games-changed"));
  return true;
}

export function discardGame(game) {
  storage?.removeItem(prefixOf(game.owner) + game.fixture);
  dispatchEvent(new Event("games-changed"));
}

export function forgetUser(user) {
  for (const key of keysOf(user)) storage.removeItem(key);
  if (currentUser() === user) storage.removeItem(USER);
}

/** Call back after a change in this tab or another, and when the back button brings this page back. */
export function onChange(callback) {
  for (const type of ["games-changed", "storage", "pageshow"]) addEventListener(type, callback);
}
