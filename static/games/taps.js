// What a touch on a card means, as a tap for the log. See play.js for the kinds.
import { answersAt } from "./answers.js";

/** Touching the state that a model is in stands it up again. */
export function stateTap(model, state) {
  if (model.state !== state) return { model: model.id, state: state.id, text: `${model.name}: ${state.name.toLowerCase()}` };
  // A hull with no points left would be reported as a wreck.
  const lost = model.member.hull ? Math.min(model.lost, Math.max(model.member.wounds - 1, 0)) : model.lost;
  return { model: model.id, state: null, lost, text: `${model.name}: no longer ${state.name.toLowerCase()}` };
}

/** Touching a whole wound loses one, and touching a lost one gives one back. A hull's last point wrecks it. */
export function woundTap(model, number, states) {
  const { wounds, hull } = model.member;
  const lost = model.lost + (number > wounds - model.lost ? -1 : 1);
  const tap = { model: model.id, lost, text: `${model.name}: ${wounds - lost} of ${wounds} ${hull ? "hull points" : "wounds"} left` };
  if (hull && lost === wounds) tap.state = model.member.states.find((id) => states[id].casualty);
  else if (hull && model.lost === wounds) tap.state = null;
  return tap;
}

export function answerTap(form, field) {
  const whose = field.closest("[data-member], [data-panel]").getAttribute("aria-label");
  const label = field.closest(".tally")?.getAttribute("aria-label") ?? field.labels[0].textContent.trim();
  const value = field.type === "checkbox" ? (field.checked ? "yes" : "no") : (field.selectedOptions?.[0].text ?? field.value);
  return { answers: answersAt(form, field), text: `${whose}: ${label} (${value})` };
}
