/** The rules of a new two-player game. */

import { type Alphabet, type Letters, parseGame } from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { messageOf } from "../state/notices.js";
import { Choice, Field, SelectField } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Fault } from "../ui/working.js";
import { aiming } from "./stores.js";
import { SizeFields } from "./wishes.js";

const LETTERS: Record<Letters, string> = {
  rows: "Letters on rows",
  columns: "On columns",
  none: "No letters",
};
const ALPHABETS: Record<Alphabet, string> = {
  latin: "A to Z",
  "no-i": "A to Z, without I",
  "no-j": "A to Z, without J",
  cyrillic: "Cyrillic",
};
const TOUCHING = { yes: "Ships may touch", no: "Ships never touch" };

export function NewDuelDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const last = aiming.work;
  const [size, setSize] = useState({ rows: last.height, cols: last.width });
  const [fleet, setFleet] = useState(last.fleet.join(" "));
  const [touching, setTouching] = useState<keyof typeof TOUCHING>(last.touching === false ? "no" : "yes");
  const [letters, setLetters] = useState(last.letters ?? "rows");
  const [alphabet, setAlphabet] = useState(last.alphabet ?? "latin");
  const [fault, setFault] = useState<string>();
  function start(): void {
    const text = `size: ${size.cols}x${size.rows}\nfleet: ${fleet}\ntouching: ${touching}`;
    try {
      aiming.open(parseGame(text, { letters, alphabet }));
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  }
  return (
    <Dialog title="New game" action="Start" onSubmit={start} onClose={onClose}>
      <SizeFields size={size} onChange={setSize} />
      <Field label="Lengths of the ships">
        <input required value={fleet} onInput={(event) => setFleet(event.currentTarget.value)} />
      </Field>
      <Choice
        label="Touching"
        options={["yes", "no"]}
        value={touching}
        nameOf={(option) => TOUCHING[option]}
        onChange={setTouching}
      />
      <Choice
        label="Letters"
        options={Object.keys(LETTERS) as Letters[]}
        value={letters}
        nameOf={(option) => LETTERS[option]}
        onChange={setLetters}
      />
      {letters !== "none" && (
        <SelectField label="Alphabet" names={ALPHABETS} value={alphabet} onChange={setAlphabet} />
      )}
      <Fault text={fault} />
    </Dialog>
  );
}
