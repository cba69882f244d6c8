// Looks up the odds in the table that came with the page (league/odds/table.py). It does no sums of its own.
// Game mode says who is left, and in what state, with a "survivors" event.
(() => {
  const root = document.getElementById("odds");
  if (!root) return;
  const table = JSON.parse(document.getElementById("odds-table").textContent);
  const form = root.querySelector("form");
  const fields = form.elements;
  const boxes = [...form.querySelectorAll("[name=ticked]")];
  const models = new Map(table.models.map((model) => [model.key, model]));
  let survivors = new Map();
  let followed = { marks: null, state: null };

  // Fills a list with [value, name, group] and returns the value picked: the one wanted if it is there, or the first.
  function offer(select, options, wanted = select.value) {
    const listed = JSON.stringify(options);
    if (select.dataset.listed !== listed) {
      select.dataset.listed = listed;
      select.replaceChildren();
      for (const [value, name, label] of options) {
        if (label && select.lastChild?.label !== label) {
          select.append(Object.assign(document.createElement("optgroup"), { label }));
        }
        (label ? select.lastChild : select).append(new Option(name, value));
      }
    }
    select.selectedIndex = Math.max(options.findIndex(([value]) => String(value) === String(wanted)), 0);
    return select.value;
  }

  function offerIfSeveral(select, options, wanted) {
    select.parentElement.hidden = options.length < 2;
    return offer(select, options, wanted);
  }

  function figuresOf(side, first) {
    const ticked = side.toggles.filter((id) => boxes.some((box) => box.value === id && box.checked));
    return side.figures[[first, ...ticked].join(" ")];
  }

  function showAnswer([shares, lines]) {
    const bars = root.querySelector(".odds-bars");
    bars.hidden = !shares.length;
    shares.forEach((share, place) => {
      const [percent, fraction, bar] = table.shares[share];
      const row = bars.rows[place];
      row.querySelector("strong").textContent = percent;
      row.querySelector("small").textContent = fraction;
      row.querySelector("progress").value = bar;
    });
    const items = lines.map((line) => Object.assign(document.createElement("li"), { textContent: table.lines[line] }));
    root.querySelector(".odds-working").replaceChildren(...items);
  }

  function showUncounted(who, names) {
    const notice = root.querySelector(`[data-uncounted=${who}]`);
    notice.hidden = !names.length;
    notice.querySelector("span").textContent = names.join(", ");
  }

  // With nobody left, everyone is offered, so that there is always an answer to show.
  function stillIn(all) {
    const left = all.filter((model) => survivors.get(model.key)?.length !== 0);
    return left.length ? left : all;
  }

  // A group's unhurt models are one target, and each hurt one is a target of its own.
  function targetsIn(model) {
    const left = survivors.get(model.key) ?? [];
    const hurt = left.filter((one) => one.state || one.lost);
    const own = hurt.map(({ id, name, state, lost }) => {
      const how = state ? state.name.toLowerCase() : "wounded";
      return { value: `${model.key} ${id}`, name: `${name} (${how})`, model, state: state?.id, lost };
    });
    const unhurt = { value: model.key, name: model.name, model, lost: 0 };
    return hurt.length && hurt.length === left.length ? own : [unhurt, ...own];
  }

  // The target's taps set its wounds, and the tick that has its state's id. A player can then change either.
  function pickTarget(attacker) {
    const targets = stillIn(attacker.targets.map((key) => models.get(key))).flatMap(targetsIn);
    const picked = fields.target.value;
    const wanted = targets.find(({ value }) => value === picked) ?? targets.find(({ model }) => model.key === picked.split(" ")[0]);
    offer(fields.target, targets.map(({ value, name, model }) => [value, name, model.force]), wanted?.value);
    const { value, model, state, lost } = targets[fields.target.selectedIndex];
    const marks = [value, state, lost].join();
    if (marks === followed.marks) return [model, Number(fields.lost.value)];
    for (const box of boxes) {
      if ([state, followed.state].includes(box.value)) box.checked = box.value === state;
    }
    followed = { marks, state };
    return [model, lost];
  }

  function update() {
    const armed = stillIn(table.models.filter((model) => model.weapons.length)).map((model) => [model.key, model.name, model.force]);
    const attacker = models.get(offer(fields.attacker, armed, fields.attacker.value || root.dataset.first));
    const [target, woundsLost] = pickTarget(attacker);
    const key = offer(fields.weapon, attacker.weapons.map((one) => [one.key, one.name, table.modes[one.mode]]));
    const weapon = attacker.weapons.find((one) => one.key === key);
    const defence = target.defences[weapon.mode];

    const [end] = weapon.bands.find(([far]) => far >= Number(fields.distance.value)) ?? weapon.bands.at(-1);
    offerIfSeveral(fields.distance, weapon.bands, end);
    const wounds = Array.from({ length: defence.wounds }, (_, lost) => [lost, defence.wounds - lost]);
    const lost = offerIfSeveral(fields.lost, wounds, Math.min(woundsLost, defence.wounds - 1));
    for (const box of boxes) box.parentElement.hidden = ![...weapon.toggles, ...defence.toggles].includes(box.value);

    showAnswer(table.answers[table.cells[figuresOf(weapon, end)][figuresOf(defence, lost)]]);
    showUncounted("attacker", weapon.uncounted);
    showUncounted("target", defence.uncounted);
  }

  form.addEventListener("change", update);
  root.addEventListener("survivors", ({ detail }) => {
    survivors = detail;
    update();
  });
  update();
})();
