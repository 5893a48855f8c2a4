#set text(font: "New Computer Modern", size: 11pt)
#set par(justify: true)
#show heading.where(level: 1): set text(size: 17pt)
#show heading.where(level: 2): set block(above: 1.6em, below: 0.9em)
#let rule = 0.5pt + luma(110)

#let paper(student, name, is-key, body) = {
  let who = if name == student { student } else [#name (#student)]
  pagebreak(weak: true, to: if is-key { none } else { "odd" })
  set page(paper: "a4", margin: (x: 2cm, y: 2.2cm), numbering: "1", header: text(9.5pt)[
    #if is-key [*Key: not for students*] #h(1fr) #who
  ])
  counter(page).update(1)
  body
}

// A statement stays on the page of its answer box.
#let statement(body) = block(sticky: true, width: 100%, body)
#let tag(name, points) = text(8pt, fill: luma(90))[#name #h(1fr) \/ #points]
#let box-for(name, points, height, body) = block(
  width: 100%, height: height, stroke: rule, radius: 2pt, inset: 6pt, breakable: false, tag(name, points) + body,
)
#let short-answer(name, points, unit) = box-for(name, points, 1.5cm, place(bottom + right, dx: -1.2cm, unit))
#let long-answer(name, points, size) = box-for(name, points, calc.min(4cm * size, 20cm), none)
#let key(name, points, scheme, body) = block(width: 100%, fill: luma(243), radius: 2pt, inset: 7pt, breakable: false)[
  #tag(name, points)

  #body
  #if scheme.len() > 0 { text(9.5pt, grid(columns: (2.2em, 1fr), row-gutter: 0.7em, ..scheme)) }
]
