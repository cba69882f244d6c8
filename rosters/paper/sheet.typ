#import "squad.typ": *
#show: pages

#let entry(member) = block(width: 100%, stroke: 0.7pt, inset: 2.5mm, {
  set text(size: 8.8pt)
  set block(spacing: 2mm)
  grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    [#name-of(member)#h(2mm) #standing(member)],
    [#caption(data.value-word) *#member.value*],
  )
  grid(
    columns: (76mm, 1fr),
    column-gutter: 5mm,
    {
      statline(member.stats)
      facts(member.facts)
      wounds-and-xp(member)
    },
    {
      weapons(member.weapons)
      xp-track(member.xp, 3.3mm)
    },
  )
})

// Measuring an entry trebles its cost, so only one that could come near a page's height is measured.
#let is-long(member) = {
  json.encode((member.facts, member.weapons), pretty: false).len() > 1500 or member.count * member.wounds.boxes > 50
}

#let holding(title, things) = {
  heading(title)
  // With room to write in what the next game brings.
  table(columns: 1fr, inset: (x: 0mm, y: 1.1mm), ..things, ..(v(3.5mm),) * calc.max(3 - things.len(), 1))
}

#masthead(dotted(data.book, data.phase), data.name, dotted(data.faction, data.player, data.campaign))
#figures(data.figures)

#if data.problems != () {
  block(width: 100%, inset: 2.5mm, fill: wash, data.problems.map(par).join())
}

#for member in data.members {
  block(spacing: 2.5mm, breakable: false, if is-long(member) { whole(entry(member)) } else { entry(member) })
}
#if data.members == () [Nobody is on the roster.]

#block(above: 5mm, breakable: data.rating.lines.len() + data.holdings.map(it => it.last().len()).sum(default: 0) > 30, grid(
  columns: (1fr, 1fr),
  column-gutter: 6mm,
  { heading(data.rating-word); sum(data.rating.lines, data.rating.total) },
  for (title, things) in data.holdings { holding(title, things) },
))

#v(3mm)
#reference()
