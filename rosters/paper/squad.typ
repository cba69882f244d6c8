// The parts that a squad's sheet and its cards share.

#import "theme.typ": *

#let flag(body) = box(stroke: 0.6pt, inset: (x: 0.9mm), outset: (y: 0.7mm), text(size: 0.85em, weight: "bold", body))

#let name-of(member) = {
  text(size: if member.name.clusters().len() > 36 { 1em } else { 1.3em }, weight: "bold", {
    member.name
    if member.count > 1 [~×~#member.count]
  })
}

#let standing(member) = (text(style: "italic", dotted(..member.kind)), ..member.flags.map(flag)).join(h(1.5mm))

#let statline(stats) = if stats != () {
  let arrows = (up: "▲", down: "▼")
  grid(
    columns: (1fr,) * stats.len(),
    align: center + horizon,
    stroke: hairline,
    fill: (_, y) => if y == 0 { wash },
    inset: (_, y) => (y: if y == 0 { 0.8mm } else { 1.2mm }),
    ..stats.map(stat => text(font: "DejaVu Sans Mono", size: 0.72em, stat.name)),
    ..stats.map(stat => {
      text(size: 1.25em, weight: "bold", stat.text)
      if stat.change != "" { text(font: "DejaVu Sans Mono", size: 0.65em, arrows.at(stat.change)) }
    }),
  )
}

#let weapons(rows) = if rows != () {
  table(
    columns: (8fr, auto, auto, auto, 7fr),
    align: (left, center, center, center, left),
    inset: (x, _) => (left: if x == 0 { 0mm } else { 0.6mm }, right: if x == 4 { 0mm } else { 0.6mm }, y: 0.85mm),
    caption("Weapon"), ..(("Range", 9mm), ("S", 4mm), ("AP", 5mm)).map(((name, least)) => box(width: least, caption(name))), [],
    ..rows.map(row => (
      [#strong(row.name) #emph(row.mode)],
      ..(row.range, row.strength, row.ap).map(value => if value == "" and row.profiled { "–" } else { value }),
      text(size: 0.92em, row.traits),
    )).flatten(),
  )
}

#let facts(pairs) = if pairs != () {
  set par(hanging-indent: 3mm, spacing: 0.55em, leading: 0.42em)
  block(pairs.map(((name, things)) => par[#caption(name)#h(1.5mm)#things]).join())
}

// One run of boxes for each model.
#let wounds(member) = if member.wounds.boxes > 0 {
  let (label, boxes, lost) = member.wounds
  let model = range(boxes).map(at => tick(size: 3.2mm, fill: if at < lost { muted })).join()
  [#caption(label)#h(1.5mm)#((model,) * member.count).join([#h(0.8mm) ])]
}

#let wounds-and-xp(member) = grid(
  columns: (1fr, auto),
  column-gutter: 2mm,
  align: bottom,
  wounds(member),
  if member.xp != none [#strong(member.xp.total)#aside[, #member.xp.ahead]],
)

// Boxes that are earned are grey. One that brings an advance has a heavy edge and its number.
// They are drawn as three curves, since a shape for each box takes most of a sheet's time and memory.
#let xp-track(xp, height) = if xp != none and xp.boxes != () {
  let width = 100% / xp.row
  let boxes = xp.boxes.enumerate().map(((at, it)) => {
    it + (x: calc.rem(at, xp.row) * width, y: calc.quo(at, xp.row) * height)
  })
  let outlines(boxes, ..style) = place(curve(..style, ..boxes.map(((x, y, ..)) => (
    curve.move((x, y)),
    curve.line((x + width, y)),
    curve.line((x + width, y + height)),
    curve.line((x, y + height)),
    curve.close(mode: "straight"),
  )).flatten()))
  block(width: 100%, height: boxes.last().y + height, {
    set text(size: if boxes.last().point > 99 { 4.6pt } else { 5.6pt })
    outlines(boxes.filter(it => it.earned), fill: luma(200), stroke: none)
    outlines(boxes, stroke: hairline)
    outlines(boxes.filter(it => it.advance), stroke: 1pt)
    for it in boxes.filter(it => it.advance or (it.x == 0% and it.point > 1)) {
      let number = text(weight: if it.advance { "bold" } else { "regular" }, str(it.point))
      place(center + horizon, dx: it.x + width / 2 - 50%, dy: it.y + height / 2 - 50%, number)
    }
  })
}

// The rules in two columns. If one page can hold them, they stay together and the columns are level.
#let reference() = {
  let body = {
    set text(size: 8.5pt)
    for section in data.reference {
      heading(section.title)
      for rule in section.rules {
        par[#strong(rule.name + ".") #if rule.house { flag("House rule") } #rule.text]
      }
    }
    block(above: 4mm, breakable: false, aside(emph(data.credit)))
  }
  layout(space => {
    let gutter = 6mm
    let half = measure(block(width: (space.width - gutter) / 2, body)).height / 2 + 12mm
    let both = columns(2, gutter: gutter, body)
    if half < space.height - 30mm { block(height: half, breakable: false, both) } else { both }
  })
}
