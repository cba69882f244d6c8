#import "/rosters/paper/theme.typ": *
#show: pages

#let name-of(side) = text(size: if side.name.clusters().len() > 40 { 9pt } else { 11pt }, strong(side.name))

#let about(side) = dotted(
  side.player,
  if side.rating != none [#data.rating-word #side.rating],
  if side.defends { "defends" },
)

// Allies are next to each other already.
#let line-up(sides) = for (at, side) in sides.enumerate() {
  let joins = if at == 0 { "" } else if side.team != none and side.team == sides.at(at - 1).team { "and" } else { "v" }
  (text(size: 11pt, emph(joins)), [#name-of(side)#h(1mm) #aside(about(side))])
}

#let totals = grid(columns: (1fr, 1fr), column-gutter: 4mm, blank("Own casualties"), blank("Kills"))

#let tallies(side) = table(
  columns: (1fr,) + side.columns.enumerate().map(((at, _)) => {
    calc.max(11.5mm, ..side.members.map(member => 3.3mm * (member.cells.at(at), 0).find(it => it != none) + 1mm))
  }),
  align: (x, y) => if x == 0 { left + horizon } else if y == 0 { center + bottom } else { center + horizon },
  stroke: (x, y) => (bottom: hairline, left: if x > 0 and y > 0 { hairline }),
  inset: (x, _) => (left: 0mm, right: if x == 0 { 1mm } else { 0mm }, y: 1.2mm),
  [],
  ..side.columns.map(name => text(size: 7pt, name)),
  ..side.members.map(member => (
    text(size: 8.5pt, member.name),
    ..member.cells.map(boxes => {
      if boxes == none { table.cell(fill: wash)[] } else { ((tick(size: 2.6mm),) * boxes).join(h(0.7mm)) + [] }
    }),
  )).flatten(),
)

#let choices(names) = names.map(name => [#tick()~#name]).join([#h(3mm) ])

#let account(side, by-member) = {
  set block(spacing: 2.5mm)
  block(stack(
    spacing: 1.6mm,
    name-of(side),
    aside(dotted(if side.team != none [Team #side.team], about(side)) + sym.space.nobreak),
  ))
  block(choices(("Won", "Drew", "Lost")))
  if by-member and side.columns != () { tallies(side) } else if data.counts-casualties { totals }
  if side.bonuses != () { block(text(size: 8.5pt, choices(side.bonuses))) }
}

#let slip(game, by-member) = block(width: 100%, inset: 4mm, stroke: cut-line, {
  block(below: 3mm, inset: (bottom: 2mm), stroke: (bottom: 1pt), grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    align: bottom,
    stack(
      spacing: 2mm,
      caption(dotted(data.campaign, data.title, game.when)),
      text(size: 11pt, if game.scenario == "" [Scenario: #box(width: 60mm, stroke: (bottom: 0.5pt))] else { game.scenario }),
    ),
    text(size: 14pt, weight: "bold")[Table #if game.table == none { box(width: 9mm, stroke: (bottom: 0.5pt)) } else { game.table }],
  ))
  for sides in game.sides.chunks(2) {
    block(spacing: 4mm, grid(
      columns: (1fr, 1fr),
      column-gutter: 7mm,
      ..sides.map(side => account(side, by-member)),
      ..([],) * (2 - sides.len()),
      ..sides.map(_ => blank("Signed", height: 8mm)),
    ))
  }
})

#masthead(data.campaign, data.title, "Pairings")

#if data.games == () [There are no games.] else {
  table(
    columns: (13mm, 1fr, 48mm),
    align: (center + horizon, left + horizon, left + horizon),
    inset: (x: 1.5mm, y: 2.2mm),
    table.header(..("Table", "Sides", "Scenario").map(caption)),
    ..data.games.map(game => (
      text(size: 16pt, weight: "bold", if game.table == none { tick(size: 7mm) } else [#game.table]),
      grid(columns: (7.5mm, 1fr), align: top, row-gutter: 2mm, ..line-up(game.sides)),
      {
        if game.scenario == "" { emph("To be rolled") } else { game.scenario }
        if game.when + game.state != "" [\ #aside(dotted(game.when, game.state))]
      },
    ).map(table.cell.with(breakable: game.sides.len() > 4))).flatten(),
  )
}

#if data.byes != () {
  heading(if data.byes.len() == 1 { "Bye" } else { "Byes" })
  data.byes.map(strong).join(", ")
}

// The list stays whole, to be pinned up.
#pagebreak(weak: true)

#for game in data.games.filter(game => game.state == "") {
  block(spacing: 0mm, layout(space => {
    let full = slip(game, true)
    let fits = measure(block(width: space.width, full)).height <= space.height
    if fits { block(breakable: false, full) } else { fitted(slip(game, false), space.width, space.height) }
  }))
}
