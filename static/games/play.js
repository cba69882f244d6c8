// What a list of taps amounts to. Nothing here touches the page.
//
// A tap is one of {turn: true}, {model, state, lost, by} and {answers}. `state` is null for a model on its feet, `lost`
// counts wounds, and `by` is the member who did it; each may be left out. `answers` are those of the report form.

export function replay(board, taps, isAbsent) {
  const members = new Map();
  const models = new Map();
  for (const side of board.sides) {
    for (const details of side.members) {
      const member = { ...details, side, absent: isAbsent(details.id), kills: 0, floored: new Set() };
      member.models = details.models.map((id, index) => {
        const name = details.models.length > 1 ? `${member.name} ${index + 1}` : member.name;
        return { id, name, member, state: null, lost: 0, cause: null };
      });
      members.set(member.id, member);
      for (const model of member.models) models.set(model.id, model);
    }
  }

  for (const tap of taps) {
    // A model is unknown if the game was started again with other rosters.
    const model = models.get(tap.model);
    if (!model || model.member.absent) continue;
    model.lost = tap.lost ?? model.lost;
    if (tap.state === undefined) continue;
    model.state = board.states[tap.state] ?? null;
    model.cause = tap;
    if (model.state?.knockdown) members.get(tap.by)?.floored.add(model.id);
  }
  for (const model of models.values()) {
    if (model.state?.casualty && members.has(model.cause.by)) members.get(model.cause.by).kills += 1;
  }
  return { members, models, turn: 1 + taps.filter((tap) => tap.turn).length };
}

export const fielded = (play, side) => [...play.members.values()].filter((member) => member.side === side && !member.absent);

/** The figures that the report asks about a member, by the name of its field. */
export function figuresOf(member) {
  const figures = {
    out_of_action: member.models.filter((model) => model.state?.casualty).length,
    wounds_lost: Math.max(0, ...member.models.map((model) => model.lost)),
    kills: member.kills,
    knockdowns: member.floored.size,
  };
  return Object.fromEntries(member.reports.map((name) => [name, figures[name]]));
}

/** The models still on the table, by "side-member", for each member whose models can be tapped. */
export function survivorsOf(play) {
  const tracked = [...play.members.values()].filter((member) => member.absent || member.models.length);
  const left = (member) => member.models.filter((model) => !member.absent && !model.state?.gone);
  return new Map(tracked.map((member) => [`${member.side.id}-${member.key}`, left(member)]));
}

/** The enemies who could be credited with putting a model in that state. */
export function suspects(play, model, state) {
  const credit = state?.casualty ? "kills" : state?.knockdown && "knockdowns";
  const isEnemy = (member) => model.member.side.enemies.includes(member.side.id);
  return [...play.members.values()].filter((member) => isEnemy(member) && !member.absent && member.reports.includes(credit));
}

/** How near a side is to its test, and who would take it. */
export function routOf(play, side, rule) {
  const models = fielded(play, side).flatMap((member) => member.models);
  const counted = models.filter((model) => model.member.counted);
  const lost = counted.filter((model) => model.state?.casualty).length;
  const limit = Math.ceil((counted.length * rule.percent) / 100);
  const able = models.filter(({ member, state }) => member.testsOn !== null && !state?.gone && !state?.cannot_lead);
  const [tester] = able.map((model) => model.member).sort((a, b) => b.leads - a.leads || b.testsOn - a.testsOn);
  return { size: counted.length, lost, limit, isDue: lost > 0 && lost >= limit, tester };
}
