import type { JSX } from "preact";

/** What the outlines that are now on a board mean. */
export function Legend<Mark extends string>(props: {
  marks: Map<string, Mark>;
  names: Record<Mark, string>;
}): JSX.Element | null {
  if (props.marks.size === 0) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {[...new Set(props.marks.values())].map((mark) => (
        <li key={mark}>
          <span class={`swatch mark-${mark}`} /> {props.names[mark]}
        </li>
      ))}
    </ul>
  );
}
