#import "/rosters/paper/theme.typ": *
#show: pages

#masthead("Army list", job.title, dotted(..data.subtitle))
#figures(data.figures)

#if data.remarks.len() > 0 {
  heading("To settle")
  list(..data.remarks)
}

#for part in data.parts {
  heading(dotted(part.title, part.faction, str(part.points) + " points"))
  block(sticky: true, aside(dotted(..part.places)))
  set table.cell(breakable: false)
  table(
    columns: (3fr, 4fr, 3fr, auto),
    align: (left, left, left, right),
    ..part.units.map(unit => (
      [#strong(unit.name) \ #aside(unit.kind)],
      unit.details.join(linebreak()),
      if unit.lines.len() > 1 { aside(unit.lines.map(((label, amount)) => [#label: #amount]).join(linebreak())) },
      strong(str(unit.points)),
    )).flatten(),
  )
}
