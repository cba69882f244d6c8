// A number in a tally's box outranks its pips, so tapping a pip empties the box.
document.addEventListener("click", ({ target }) => {
  const box = target.matches('[type="radio"]') && target.closest(".tally")?.querySelector('[type="number"]');
  if (box) box.value = "";
});

// Says, as the report is filled in, when a side has more kills than its enemies have losses, or a member more
// knock-downs than there were enemies. The server has the last word.
(() => {
  const dock = document.getElementById("kills");
  if (!dock) return;
  const form = dock.closest("form");
  const sum = (things, count) => things.reduce((total, thing) => total + count(thing), 0);
  const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

  function read(side, answers) {
    const members = [...side.querySelectorAll("[data-deeds]")].map(({ dataset }) => dataset);
    const tally = ({ deeds }, name) => Number(answers.get(`${deeds}-${name}-more`) || answers.get(`${deeds}-${name}`));
    const fallen = (member) => tally(member, "out_of_action") || Number(tally(member, "wounds_lost") >= member.hull);
    return {
      name: side.dataset.side,
      team: side.querySelector('[name$="-team"]')?.value || side,
      kills: sum(members, (member) => tally(member, "kills")),
      losses: "unlisted" in side.dataset ? Infinity : sum(members, fallen),
      fielded: "unlisted" in side.dataset ? Infinity : sum(members, (member) => (tally(member, "absent") ? 0 : Number(member.models))),
      knockdowns: members.map((member) => [member.name, tally(member, "knockdowns")]),
    };
  }

  function* excesses({ name, kills, knockdowns }, enemies) {
    const short = kills - sum(enemies, (enemy) => enemy.losses);
    if (short > 0) yield `${name} has ${counted(kills, "kill")}: mark ${counted(short, "more enemy model")} ${dock.dataset.fallen}.`;
    const fielded = sum(enemies, (enemy) => enemy.fielded);
    for (const [member, claimed] of knockdowns) {
      if (enemies.length && claimed > fielded) yield `${member} has ${counted(claimed, "knock-down")}, but each enemy counts once and only ${fielded} took the field.`;
    }
  }

  function check() {
    const answers = new FormData(form);
    const sides = [...form.querySelectorAll("[data-side]")].map((side) => read(side, answers));
    const warnings = sides.flatMap((side) => [...excesses(side, sides.filter((other) => other.team !== side.team))]);
    if (dock.textContent === warnings.join("")) return;
    dock.replaceChildren(...warnings.map((textContent) => Object.assign(document.createElement("p"), { className: "notice warning", textContent })));
  }

  for (const type of ["input", "click", "htmx:afterSwap"]) document.addEventListener(type, check);
  check();
})();
