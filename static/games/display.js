// Brings game mode's page into line with the state of play.
import { totalsOf } from "./answers.js";
import { button, element, update } from "./dom.js";
import { fielded, routOf, suspects } from "./play.js";

const counted = (count, noun) => count > 0 && `${count} ${noun}${count > 1 ? "s" : ""}`;
const creditsIn = (totals) => [counted(totals.kills, "kill"), counted(totals.knockdowns, "knock-down")].filter(Boolean);

function showModel(row, model, play) {
  for (const tap of row.querySelectorAll("[data-state]")) tap.setAttribute("aria-pressed", tap.dataset.state === model.state?.id);
  for (const pip of row.querySelectorAll("[data-wound]")) pip.setAttribute("aria-pressed", pip.dataset.wound > model.member.wounds - model.lost);
  const blame = row.querySelector("[data-blame]");
  blame.hidden = !suspects(play, model, model.state).length;
  blame.textContent = `By ${play.members.get(model.cause?.by)?.name ?? "nobody"}`;
}

function showCard(card, play, data) {
  const member = play.members.get(card.dataset.member);
  card.classList.toggle("away", member.absent);
  card.classList.toggle("inactive", member.absent || (member.models.length > 0 && member.models.every((model) => model.state?.gone)));
  card.querySelector(".credit").textContent = member.absent ? "" : creditsIn(totalsOf(member, data)).join(", ");
  for (const row of card.querySelectorAll("[data-model]")) showModel(row, play.models.get(row.dataset.model), play);
}

function warning(side, { lost, size, tester }, rule) {
  const nobody = rule.standIn ? "Nobody is fit to take it." : "Its leader cannot take it.";
  const how = tester ? `${tester.name}, ${rule.stat} ${tester.testsOn}.` : nobody;
  return element("p", { className: "notice error" }, element("strong", {}, `${rule.name} due: ${side.name}. `), `${lost} of ${size} lost. ${how}`);
}

function summary(member, data) {
  const totals = totalsOf(member, data);
  const fallen = member.models.find((model) => model.state?.casualty)?.state.name.toLowerCase();
  const share = member.models.length > 1 ? `${totals.out_of_action} of ${member.models.length} ` : "";
  const wounds = counted(totals.wounds_lost, member.hull ? "hull point" : "wound");
  const objective = data.has(`${member.id}-objective`) && "took the objective";
  const phrases = [...creditsIn(totals), objective, fallen ? share + fallen : wounds && `lost ${wounds}`].filter(Boolean);
  return phrases.length > 0 && element("li", {}, `${member.name}: ${phrases.join(", ")}`);
}

export function showPlay(form, board, play) {
  const data = new FormData(form);
  for (const card of form.querySelectorAll("[data-member]")) showCard(card, play, data);
  const warnings = board.sides.map((side) => {
    const rout = routOf(play, side, board.rout);
    const losses = `${rout.lost} of ${rout.size} lost · ${board.rout.name} at ${rout.limit}`;
    form.querySelector(`#side-${side.id} [data-losses]`).textContent = rout.size ? losses : "";
    update(form.querySelector(`[data-summary="${side.id}"]`), fielded(play, side).map((member) => summary(member, data)));
    return rout.isDue && warning(side, rout, board.rout);
  });
  update(document.querySelector("#warnings"), warnings);
  document.querySelector("#turn b").textContent = play.turn;
}

export function showLog(taps, play, strikeOut) {
  let turn = 1;
  const lines = taps.map((tap) => {
    const by = play.members.get(tap.by);
    return tap.turn ? `Turn ${++turn}` : tap.text + (by ? `, by ${by.name}` : "");
  });
  const rows = lines.map((line, index) => element("li", {}, element("span", {}, line), button("Strike out", () => strikeOut(index), "quiet small")));
  update(document.querySelector("#log ol"), rows.reverse());
  document.querySelector("#undo").disabled = !taps.length;
  document.querySelector("#undo span").textContent = lines.at(-1) ?? "";
}
