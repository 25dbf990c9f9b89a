/** The habits that cost most, each with a picture from the player's own games. */

import type { Example, Habit, Pattern } from "grid-solvers/minecount";
import type { JSX } from "preact";

import { type Cell, cellsIn, marksOf, nameOf, sizeOf } from "../../state/grid.js";
import { CONTENTS } from "../cells.js";
import { faceOfContent, type Mark } from "../mine-board.js";

const MOST_SHOWN = 3;

function Picture({ example }: { example: Example }): JSX.Element {
  const { cells, corner, cell, marked, text } = example;
  const { cols } = sizeOf(cells);
  const marks = marksOf<Mark>(["because", marked], ["played", cell ? [cell] : []]);
  function cellOf([row, col]: Cell): JSX.Element {
    const { classes, content } = faceOfContent(CONTENTS.at(cells, [row, col]));
    const mark = marks.get(nameOf([corner[0] + row - 1, corner[1] + col - 1]));
    return (
      <div class={["cell", ...classes, mark && `mark-${mark}`].filter(Boolean).join(" ")}>{content}</div>
    );
  }
  return (
    <div class="excerpt" role="img" aria-label={text} style={{ "--cols": cols }}>
      {cellsIn(cells).map(cellOf)}
    </div>
  );
}

export function Habits(props: {
  habits: Habit[];
  onReview: (habit: Habit) => void;
  onPractise: (pattern: Pattern) => void;
}): JSX.Element | null {
  const { habits, onReview, onPractise } = props;
  // Lost clicks may fill the first places, and only a deduction can be practised.
  const deduction = habits.find(({ pattern }) => pattern);
  const shown = habits.filter((habit, rank) => rank < MOST_SHOWN || habit === deduction);
  if (shown.length === 0) return null;
  return (
    <section class="stack" aria-label="Habits">
      <h2>Habits that cost most</h2>
      <div class="habits">
        {shown.map((habit) => {
          const { title, text, example, pattern } = habit;
          return (
            <div key={title} class="card">
              <h3>{title}</h3>
              <p>{text}</p>
              <Picture example={example} />
              <p class="aside">{example.text}</p>
              <div class="row">
                {pattern && (
                  <button type="button" class="primary" onClick={() => onPractise(pattern)}>
                    Practise this
                  </button>
                )}
                <button type="button" onClick={() => onReview(habit)}>
                  Review it
                </button>
              </div>
            </div>
          );
        })}
      </div>
    </section>
  );
}
