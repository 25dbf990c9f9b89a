/** What a new puzzle of either kind is asked for by. */

import type { Grade } from "grid-solvers/battleships";
import type { JSX } from "preact";

import type { Axis, Size } from "../state/grid.js";
import { Choice, NumberField } from "./controls.js";

const GRADES: Grade[] = ["easy", "medium", "hard", "expert"];

export function GradeChoice(props: { grade: Grade; onChange: (grade: Grade) => void }): JSX.Element {
  return <Choice label="Grade" options={GRADES} value={props.grade} onChange={props.onChange} />;
}

export function SideFields<Sized extends Size>(props: {
  size: Sized;
  longest: number;
  onChange: (size: Sized) => void;
}): JSX.Element {
  const { size, longest, onChange } = props;
  const field = (name: Axis, label: string): JSX.Element => (
    <NumberField
      label={label}
      value={size[name]}
      min={1}
      max={longest}
      onChange={(length) => onChange({ ...size, [name]: length })}
    />
  );
  return (
    <div class="row">
      {field("rows", "Rows")}
      {field("cols", "Columns")}
    </div>
  );
}
