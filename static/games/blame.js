// Asks who did it.
import { element } from "./dom.js";

const dialog = document.getElementById("blame");
const isGone = (member) => member.models.every((model) => model.state?.gone);

/** Call back with a member's id, or null for nobody. Closing the question answers nothing. */
export function askWho(what, suspects, answered) {
  const choice = (text, id, look) => element("button", { className: `button ${look}`, onclick: () => answered(id) }, text);
  const sides = [...new Set(suspects.map((member) => member.side))];
  const groups = sides.flatMap((side) => {
    const own = suspects.filter((member) => member.side === side).sort((a, b) => isGone(a) - isGone(b));
    const choices = own.map((member) => choice(member.name, member.id, isGone(member) ? "gone" : ""));
    const group = element("div", { className: "options", role: "group", ariaLabel: side.name }, ...choices);
    return [element("p", { className: "eyebrow" }, side.name), group];
  });
  dialog.querySelector("p").textContent = what;
  dialog.querySelector("div").replaceChildren(...groups, choice("Nobody: a fall, or their own side", null, "wide"));
  dialog.showModal();
}
