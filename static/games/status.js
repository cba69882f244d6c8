// Where a kept game stands, in words, with the link that moves it on.
import { site } from "./owner.js";

export function statusOf(game) {
  if (game.receipt) return { text: game.receipt.text, link: game.receipt.urgent ? "Settle it" : "See the report", url: game.receipt.url };
  if (!game.report) return { text: "Being played.", link: "Carry on", url: game.url };
  if (game.obstacle === "login") {
    const url = `${site.login}?next=${encodeURIComponent(site.kept)}`;
    return { text: "The report is safe on this phone, but your session has expired.", link: "Log in to send it", url };
  }
  const text =
    game.obstacle === "denied"
      ? "The server would not take the report: you may no longer be in this game. It is kept, and will be tried again."
      : "The report is safe on this phone, and will be sent when there is a signal.";
  return { text, link: "Open", url: game.url };
}
