/** What a screenshot leaves open, and the ways to settle it. Their `cell` is one of the picture. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { type Cell, nameOf } from "../../state/grid.js";
import { Checkbox, IconButton } from "../../ui/controls.js";
import { capitalised, counted } from "../../ui/words.js";
import { type Content, CONTENTS, PAINTS } from "../cells.js";
import { pictureOf } from "../mine-board.js";
import { alike, corrected, madeWhole, type Pictured, withTotal } from "./changes.js";
import { onBoard } from "./form.js";
import { CellPicture } from "./picture.js";

/** About that of the expert level. */
const USUAL_DENSITY = { value: "1/5", words: "1 in 5" };
const LIST = new Intl.ListFormat("en-GB");

interface Props {
  work: Pictured;
  onChange: (work: Pictured) => void;
}

function phraseOf(content: Content): string {
  if (content === "hidden") return content;
  return content === "0" ? "empty" : `${content === "8" ? "an" : "a"} ${content}`;
}

function Offer(props: { label: string; onTake: () => void }): JSX.Element {
  return (
    <button type="button" onClick={props.onTake}>
      {props.label}
    </button>
  );
}

function Matter({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="matter">{children}</div>;
}

function Doubt(props: Props & { cell: Cell; onCorrect: (cell: Cell) => void }): JSX.Element {
  const { work, cell, onChange, onCorrect } = props;
  const { screenshot } = work;
  const doubtful = new Set(screenshot.doubtful.map(nameOf));
  const group = alike(screenshot, cell).filter((other) => doubtful.has(nameOf(other)));
  const likeliest = CONTENTS.at(screenshot.cells, cell);
  return (
    <Matter>
      <CellPicture screenshot={screenshot} cell={cell} />
      <p>
        Is {nameOf(onBoard(screenshot, cell))} {phraseOf(likeliest)}
        {group.length > 1 && `, with the ${group.length - 1} like it`}?{" "}
        <span class="aside">The answer allows for {counted(doubtful.size, "doubtful cell")}.</span>
      </p>
      <Offer label="Yes" onTake={() => onChange(corrected(work, group, likeliest))} />
      <Offer label="No" onTake={() => onCorrect(cell)} />
    </Matter>
  );
}

function Cut({ work, onChange }: Props): JSX.Element {
  const { cut, mayBeWhole } = work.screenshot;
  return (
    <Matter>
      <p>
        The board {mayBeWhole ? "may be" : "is"} cut off at the {LIST.format(cut)}.{" "}
        <span class="aside">Faded cells stand for the rest.</span>
      </p>
      {mayBeWhole && <Offer label="It is whole" onTake={() => onChange(madeWhole(work))} />}
    </Matter>
  );
}

function UnknownTotal({ work, onChange }: Props): JSX.Element {
  const { cut, mayBeWhole, usualMines } = work.screenshot;
  const dense = { ...work, board: { ...work.board, density: USUAL_DENSITY.value } };
  let remedy = "Type it under “Mines in all”.";
  if (!mayBeWhole) remedy = `On a large board, about ${USUAL_DENSITY.words} cells has a mine.`;
  else if (usualMines !== null) {
    remedy = `${cut.length > 0 ? "A whole board of this" : "This"} size usually has ${usualMines}.`;
  }
  return (
    <Matter>
      <p>
        The number of mines is unknown, and the odds depend on it. <span class="aside">{remedy}</span>
      </p>
      {!mayBeWhole && <Offer label={`Use ${USUAL_DENSITY.words}`} onTake={() => onChange(dense)} />}
      {usualMines !== null && (
        <Offer label={`Use ${usualMines}`} onTake={() => onChange(withTotal(work, usualMines))} />
      )}
    </Matter>
  );
}

export function OpenMatters(props: Props & { onCorrect: (cell: Cell) => void }): JSX.Element {
  const { board, screenshot } = props.work;
  const [doubt] = screenshot.doubtful;
  return (
    <div class="card matters">
      {doubt && <Doubt {...props} cell={doubt} />}
      {screenshot.cut.length > 0 && <Cut {...props} />}
      {board.mines === undefined && board.density === undefined && <UnknownTotal {...props} />}
    </div>
  );
}

/** One press says what a cell shows, and with it all that look like it. */
export function Correction(props: Props & { cell: Cell; onClose: () => void }): JSX.Element {
  const { work, cell, onChange, onClose } = props;
  const { screenshot } = work;
  const group = alike(screenshot, cell);
  const [isForAll, setForAll] = useState(true);
  return (
    <div class="card">
      <Matter>
        <CellPicture screenshot={screenshot} cell={cell} />
        <div>
          <h2 class="minor">What is {nameOf(onBoard(screenshot, cell))}?</h2>
          {group.length > 1 && (
            <Checkbox label={`And the ${group.length - 1} like it`} isOn={isForAll} onChange={setForAll} />
          )}
        </div>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </Matter>
      <div class="contents" role="group" aria-label="What the cell shows">
        {PAINTS.map((content) => (
          <button
            key={content}
            type="button"
            aria-label={capitalised(content)}
            aria-pressed={content === CONTENTS.at(screenshot.cells, cell)}
            onClick={() => onChange(corrected(work, isForAll ? group : [cell], content))}
          >
            {pictureOf(content) ?? <span class="swatch covered" />}
          </button>
        ))}
      </div>
    </div>
  );
}
