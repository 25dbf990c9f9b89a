/** What the Battleships dialogs share. */

import type { Variant } from "grid-solvers/battleships";
import type { JSX } from "preact";

import type { Size } from "../state/grid.js";
import { Switches } from "../ui/controls.js";
import type { Opening } from "../ui/opener.js";
import { SideFields } from "../ui/wishes.js";
import { solver } from "./solver.js";
import { LONGEST_SIDE, type Sheet } from "./stores.js";
import { ALL_VARIANTS, VARIANTS } from "./variants.js";

export function VariantChoice(props: {
  variants: Variant[];
  offered?: Variant[];
  onChange: (variants: Variant[]) => void;
}): JSX.Element {
  const { variants, offered = ALL_VARIANTS, onChange } = props;
  const nameOf = (variant: Variant): string => VARIANTS[variant].name;
  return (
    <Switches label="Variants" options={offered} values={variants} nameOf={nameOf} onChange={onChange} />
  );
}

export function SizeFields({ size, onChange }: { size: Size; onChange: (size: Size) => void }): JSX.Element {
  return <SideFields size={size} longest={LONGEST_SIDE} onChange={onChange} />;
}

export function openingInto(accept: (puzzle: Sheet) => void): Opening<Sheet> {
  return {
    thing: "puzzle",
    formats:
      "A typed grid with its sums, JSON, a Boats game ID, a puzz.link address, or a CSPLib or Janko file.",
    signs: "water=-,part=@",
    read: (source, watching) => solver.run("read", source, watching),
    accept,
  };
}
