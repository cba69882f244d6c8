// Looks up the odds in the table that came with the page (league/odds/table.py). It does no sums of its own.
(() => {
  const root = document.getElementById("odds");
  if (!root) return;
  const table = JSON.parse(document.getElementById("odds-table").textContent);
  const form = root.querySelector("form");
  const fields = form.elements;
  const boxes = [...form.querySelectorAll("[name=ticked]")];
  const models = new Map(table.models.map((model) => [model.key, model]));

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

  function update() {
    const named = (model) => [model.key, model.name, model.force];
    const armed = table.models.filter((model) => model.weapons.length).map(named);
    const attacker = models.get(offer(fields.attacker, armed, fields.attacker.value || root.dataset.first));
    const target = models.get(offer(fields.target, attacker.targets.map((key) => named(models.get(key)))));
    const key = offer(fields.weapon, attacker.weapons.map((one) => [one.key, one.name, table.modes[one.mode]]));
    const weapon = attacker.weapons.find((one) => one.key === key);
    const defence = target.defences[weapon.mode];

    const [end] = weapon.bands.find(([far]) => far >= Number(fields.distance.value)) ?? weapon.bands.at(-1);
    offerIfSeveral(fields.distance, weapon.bands, end);
    const wounds = Array.from({ length: defence.wounds }, (_, lost) => [lost, defence.wounds - lost]);
    const lost = offerIfSeveral(fields.lost, wounds, Math.min(Number(fields.lost.value), defence.wounds - 1));
    for (const box of boxes) box.parentElement.hidden = ![...weapon.toggles, ...defence.toggles].includes(box.value);

    showAnswer(table.answers[table.cells[figuresOf(weapon, end)][figuresOf(defence, lost)]]);
    showUncounted("attacker", weapon.uncounted);
    showUncounted("target", defence.uncounted);
  }

  form.addEventListener("change", update);
  update();
})();
