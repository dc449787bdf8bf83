import type { ComponentChildren } from "preact";
import { type CaptionedCard, CardRow } from "../cards/CardRow.tsx";
import "./Guide.css";

export function Topic({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="guide-topic stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Some cards, and what they show. */
export function Example({ cards, children }: { cards: CaptionedCard[]; children: ComponentChildren }) {
  return (
    <figure class="guide-example panel stack">
      <CardRow cards={cards} />
      <figcaption class="muted">{children}</figcaption>
    </figure>
  );
}

/** Names, each with a sentence or two. */
export function Terms({ terms }: { terms: Record<string, string> }) {
  return (
    <dl class="guide-terms">
      {Object.entries(terms).map(([name, meaning]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
