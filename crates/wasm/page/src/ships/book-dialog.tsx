import type { Grade } from "grid-solvers/battleships";
import type { BookOptions } from "grid-solvers/booklet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { randomSeed, sizeOf } from "../state/grid.js";
import { BookDialog } from "../ui/book-dialog.js";
import { GradeChoice } from "../ui/wishes.js";
import type { Book } from "../work/book-worker.js";
import type { Watching } from "../work/pool.js";
import { printer } from "../work/printer.js";
import { fleetToWishFor, isBent } from "./fleets.js";
import { solver } from "./solver.js";
import type { Sheet } from "./stores.js";
import { variantsOf } from "./variants.js";
import { VariantChoice } from "./wishes.js";

/**
 * A book that begins with the setter's `puzzle`, if it is finished, and goes on with new ones of its size,
 * fleet and variants. The generator makes none whose ships may touch.
 */
export function ShipBookDialog(props: {
  puzzle: Sheet;
  isFinished: boolean;
  onClose: () => void;
}): JSX.Element {
  const { puzzle, isFinished, onClose } = props;
  const { touching } = puzzle;
  const size = sizeOf(puzzle.givens);
  const [grade, setGrade] = useState<Grade>("medium");
  const [variants, setVariants] = useState(variantsOf(puzzle));
  const fleet = fleetToWishFor(size, variants, puzzle.fleet);
  const ships = !fleet ? "bent ships" : isBent(fleet) ? "your ships" : `ships of ${fleet.join(", ")}`;
  const contents = touching
    ? "It holds yours alone, since no new puzzles can be made whose ships may touch."
    : `${isFinished ? "Yours comes first, then" : "It holds"} new ${size.rows}×${size.cols} puzzles of this grade, with ${ships}.`;

  async function print(book: BookOptions, count: number, watching: Watching): Promise<Book> {
    const first = isFinished ? [puzzle] : [];
    const wishes = { ...size, fleet, variants, grade, count: count - first.length, seed: randomSeed() };
    const puzzles = touching ? first : [...first, ...(await solver.run("generate", wishes, watching))];
    return printer.run("ships", { ...book, puzzles }, watching);
  }

  return (
    <BookDialog name="Battleships" contents={contents} holdsOne={touching} print={print} onClose={onClose}>
      {!touching && <GradeChoice grade={grade} onChange={setGrade} />}
      {!touching && <VariantChoice variants={variants} onChange={setVariants} />}
    </BookDialog>
  );
}
