// The same cards as `print_cards` sets, nine to a Letter page, with the same fonts and words.
// Text shrinks by the same steps until it fits. The ornament, icons and emblems are left out.
#set page(paper: "us-letter", margin: (x: 36pt, y: 17.9pt))
#set text(font: "Fira Sans", size: 6.5pt)
#set par(leading: 0.45em, spacing: 0.65em)

#let rules(card) = {
  for (heading, entries) in card.sections {
    par(strong(heading))
    for (label, name, rest) in entries {
      par(hanging-indent: 0.6em)[#emph(label) -#strong(name)#rest]
    }
  }
  emph(card.flavor)
}

#let steps = ((9pt, 108pt), (8.5pt, 102pt), (8pt, 88pt), (7.5pt, 73pt), (7pt, 54pt), (6.5pt, 11pt))

#let face(card) = context {
  let (body, used) = (none, 0pt)
  for (size, art) in steps {
    body = block(width: 162pt, inset: (x: 5pt, y: 3pt), text(size, rules(card)))
    used = measure(body).height
    if used + art <= 162pt { break }
  }
  let art = calc.max(calc.min(162pt - used, 108pt), 11pt)
  let panel = block.with(width: 100%, fill: white)
  box(width: 180pt, height: 252pt, inset: 9pt, fill: rgb(card.colour), stack(
    panel(height: 24pt, inset: 6pt, text(10pt, strong[#card.name #h(1fr) #card.life])),
    if card.art == none { block(height: art) } else {
      image(card.art, width: 100%, height: art, fit: "cover")
    },
    panel(height: 13pt, inset: 4pt, card.kind),
    panel(height: 162pt - art, body),
    panel(height: 26pt, inset: 3pt, grid(
      columns: (1fr,) * 6,
      align: center,
      ..card.stats.map(((label, value)) => [#text(11pt, strong(value)) \ #label]),
    )),
    block(inset: 2pt, text(white, card.footer)),
  ))
}

#grid(columns: 3, ..json("cards.json").map(face))
