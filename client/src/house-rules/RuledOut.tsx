/** Stands in for a choice that another has ruled out, and says why. */
export function RuledOut({ legend, children }: { legend: string; children: string }) {
  return (
    <div>
      <b>{legend}</b>
      <p class="muted">{children}</p>
    </div>
  );
}
