import type { JSX } from "preact";

import { countText, isLong } from "./words.js";

/** A count as a headline, with all its digits at hand. */
export function Count({ count, one, many }: { count: bigint; one: string; many: string }): JSX.Element {
  return (
    <div>
      <h2>
        {countText(count)} {count === 1n ? one : many}
      </h2>
      {isLong(count) && (
        <details class="aside">
          <summary>All digits</summary>
          <p class="digits">{count.toString()}</p>
        </details>
      )}
    </div>
  );
}
