// The report form's own fields, which game mode's page holds, and the report that they and the taps make.
import { figuresOf } from "./play.js";

/** What a changed field now says. A tally's pips and its box for more go together. */
export function answersAt(form, field) {
  const data = new FormData(form);
  const name = field.name.replace(/-more$/, "");
  return Object.fromEntries([name, `${name}-more`].filter((one) => form.elements[one]).map((one) => [one, data.get(one) ?? ""]));
}

export function fillIn(form, game) {
  const answers = Object.assign({}, ...game.taps.map((tap) => tap.answers), game.ending);
  form.reset();
  for (const field of form.elements) {
    if (!Object.hasOwn(answers, field.name)) continue;
    if (["checkbox", "radio"].includes(field.type)) field.checked = field.value === answers[field.name];
    else field.value = answers[field.name];
  }
}

/** What the taps give a member, plus what was marked on its card against a side with no roster. */
export function totalsOf(member, data) {
  const marked = (name) => Number(data.get(`${member.id}-${name}-more`) || data.get(`${member.id}-${name}`));
  return Object.fromEntries(Object.entries(figuresOf(member)).map(([name, figure]) => [name, figure + marked(name)]));
}

export function reportOf(form, play) {
  const data = new URLSearchParams(new FormData(form));
  for (const member of play.members.values()) {
    for (const [name, total] of Object.entries(totalsOf(member, data))) {
      data.set(`${member.id}-${name}`, total);
      data.delete(`${member.id}-${name}-more`);
    }
    if (!member.absent) continue;
    for (const name of [...data.keys()]) {
      if (name.startsWith(`${member.id}-`) && name !== `${member.id}-absent`) data.delete(name);
    }
  }
  return data.toString();
}
