// The look of everything printed: black and greys, in the fonts that typst carries.
// A template begins: #import "/rosters/paper/theme.typ": *   #show: pages

#let job = json(bytes(sys.inputs.job))
#let data = job.data

#let muted = luma(70)
#let wash = luma(232)
#let hairline = 0.4pt + luma(130)
#let cut-line = (paint: luma(110), thickness: 0.4pt, dash: "dashed")

#let dotted(..parts) = parts.pos().filter(part => part not in ("", none)).join(" · ")
#let caption(body) = text(font: "DejaVu Sans Mono", size: 0.68em, fill: muted, upper(body))
#let aside(body) = text(size: 0.88em, fill: muted, body)
#let tick(size: 3mm, fill: none) = box(width: size, height: size, baseline: 18%, stroke: 0.5pt, fill: fill)

// A line to write on, with what it is for underneath.
#let blank(purpose, height: 6mm) = stack(spacing: 1mm, box(width: 100%, height: height, stroke: (bottom: 0.5pt)), caption(purpose))

#let pages(body, margin: (x: 12mm, top: 12mm, bottom: 16mm)) = {
  set document(title: job.title)
  set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), size: 9.5pt, lang: "en", number-type: "lining")
  set par(leading: 0.5em, spacing: 0.7em)
  set page(
    paper: (a4: "a4", letter: "us-letter").at(job.paper),
    margin: margin,
    footer-descent: 3mm,
    footer: context text(size: 7pt, fill: muted, grid(
      columns: (1fr, auto),
      column-gutter: 4mm,
      job.title,
      dotted("Musterbook", job.date, counter(page).display("1 / 1", both: true)),
    )),
  )
  set table(stroke: (_, y) => (bottom: hairline), inset: (x: 1.2mm, y: 1.3mm))
  show heading: it => block(
    width: 100%, above: 5mm, below: 2mm, sticky: true, inset: (bottom: 1.2mm), stroke: (bottom: 0.9pt),
    text(size: 10.5pt, tracking: 0.04em, smallcaps(it.body)),
  )
  // A name with no spaces in it may break anywhere, and so never runs off the edge.
  show regex("\S{22,}"): word => word.text.clusters().map(box).join()
  body
}

#let masthead(eyebrow, title, subtitle) = block(width: 100%, below: 3mm, inset: (bottom: 2.5mm), stroke: (bottom: 2pt), stack(
  spacing: 2.4mm,
  caption(eyebrow),
  text(size: if title.clusters().len() > 40 { 14pt } else { 23pt }, weight: "bold", title),
  subtitle,
))

// A row of headline figures, from pairs of a name and a value.
#let figures(pairs) = grid(
  columns: (1fr,) * pairs.len(),
  inset: (x: 2.5mm, y: 2mm),
  stroke: hairline,
  ..pairs.map(((name, value)) => stack(spacing: 1.8mm, caption(name), text(size: 14pt, weight: "bold", [#value]))),
)

// Pairs of a label and an amount, and what they come to.
#let sum(lines, total) = table(
  columns: (1fr, auto),
  align: (left, right),
  inset: (x: 0mm, y: 1.1mm),
  ..lines.map(((name, amount)) => (name, [#amount])).flatten(),
  table.hline(stroke: 0.8pt),
  table.cell(stroke: none)[*Total*], table.cell(stroke: none)[*#total*],
)

// The body at `factor` of its size, set wider so that it still fills `width`.
#let shrunk(body, width, factor) = {
  let full = block(width: width / factor, breakable: false, body)
  if factor == 1 { full } else { scale(factor * 100%, origin: top + left, reflow: true, full) }
}

// The body as large as it can be within the space, with nothing cut off. Call it in a context.
#let fitted(body, width, height) = {
  let factor = 1
  while measure(block(width: width / factor, body)).height * factor > height { factor *= 0.9 }
  shrunk(body, width, factor)
}

// A block that is never split between pages.
#let whole(body) = layout(space => fitted(body, space.width, space.height))
