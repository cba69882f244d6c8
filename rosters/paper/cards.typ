#import "squad.typ": *

// The size of a playing card, on its side. One with too much on it takes two or more, and folds to fit a sleeve.
#let (width, height, inset) = (88mm, 63mm, 3mm)
#let (across, down) = (2, 4)

#show: pages.with(margin: (x: 12mm, top: 10mm, bottom: 14mm))

#let head(member) = {
  set text(size: 8pt)
  set block(spacing: 1.6mm)
  stack(spacing: 1.6mm, name-of(member), grid(
    columns: (1fr, auto),
    column-gutter: 2mm,
    standing(member),
    [#caption(data.value-word) *#member.value*],
  ))
  statline(member.stats)
  weapons(member.weapons)
  facts(member.facts)
}

#let foot(member) = {
  set text(size: 8pt)
  set block(spacing: 1.2mm)
  wounds-and-xp(member)
  xp-track(member.xp, 3.2mm)
  block(text(size: 5.5pt, fill: muted, data.name))
}

// The fewest places that the card needs, and the size of its print there.
#let size-of(member) = {
  let needs(factor) = {
    let part(body) = measure(block(width: (width - 2 * inset) / factor, body)).height
    (part(head(member)) + part(foot(member)) + 2mm) * factor + 2 * inset
  }
  for places in range(1, down + 1) {
    for factor in (1, 0.92, 0.84) {
      if needs(factor) <= places * height { return (places, factor) }
    }
  }
  let factor = 0.75
  while needs(factor) > down * height { factor *= 0.9 }
  (down, factor)
}

#let card(member, places, factor) = block(width: width, height: places * height, inset: inset, stroke: cut-line, {
  let face = block(height: (places * height - 2 * inset) / factor, { head(member); place(bottom, foot(member)) })
  shrunk(face, width - 2 * inset, factor)
})

// Each card goes in the first gap that holds it, on the last page or a new one.
#let deal(members) = {
  let (sheets, used) = ((), (down,) * across)
  for member in members {
    let (places, factor) = size-of(member)
    let open = range(across).filter(column => used.at(column) + places <= down)
    if open == () {
      sheets.push(())
      (used, open) = ((0,) * across, range(across))
    }
    let column = open.sorted(key: column => used.at(column)).first()
    sheets.last().push((column: column, row: used.at(column), places: places, body: card(member, places, factor)))
    used.at(column) += places
  }
  sheets
}

// Marks outside the cards, to lay a ruler along. None points into the middle of a long card.
#let cut-marks(cards) = {
  let (gap, length) = (1mm, 3.5mm)
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: length, angle: angle, stroke: 0.4pt))
  let last = calc.max(..cards.map(it => it.row + it.places))
  for column in range(across + 1) {
    for y in (-gap - length, last * height + gap) { mark(column * width, y, 90deg) }
  }
  for it in cards {
    let x = if it.column == 0 { -gap - length } else { across * width + gap }
    for row in (it.row, it.row + it.places) { mark(x, row * height, 0deg) }
  }
}

#context for cards in deal(data.members) {
  align(center, block(width: across * width, height: down * height, breakable: false, align(left, {
    cut-marks(cards)
    for it in cards { place(dx: it.column * width, dy: it.row * height, it.body) }
  })))
  pagebreak(weak: true)
}

#masthead(data.book, data.name, dotted(data.faction, data.player, data.campaign))
#reference()
