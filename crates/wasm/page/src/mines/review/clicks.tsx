/** Where a game's clicks went, and the play with the fewest. */

import { type Board, boardAt, type JudgedClick, type Replay, type Review } from "grid-solvers/minecount";
import type { JSX, TargetedMouseEvent } from "preact";

import { marksOf, nameOf } from "../../state/grid.js";
import { capitalised, counted } from "../../ui/words.js";
import type { Mark } from "../mine-board.js";
import type { Track } from "./track.js";

const CAVEAT = "Best play knows where the mines are, and a player does not.";
/** Of the time line's height. */
const TALLEST_BAR_PERCENT = 80;

function boardAfter(replay: Replay, clicks: Replay["play"]["clicks"]): Board {
  return boardAt({ ...replay, play: { ...replay.play, clicks } }, "end");
}

/** A bar for each lost click, at its time. A press goes to the nearest. */
function TimeLine(props: {
  clicks: JudgedClick[];
  shown: number;
  onShow: (index: number) => void;
}): JSX.Element {
  const { clicks, shown, onShow } = props;
  const seconds = clicks.at(-1)?.seconds ?? 0;
  // A game that a program played may have no times.
  const shareOf = (index: number): number =>
    seconds > 0 ? (clicks[index]?.seconds ?? 0) / seconds : index / clicks.length;
  const lost = [...clicks.keys()].filter((index) => clicks[index]?.loss);
  const most = Math.max(1, ...lost.map((index) => clicks[index]?.loss ?? 0));
  const xOf = (index: number): string => `${100 * shareOf(index)}%`;

  function onClick({ clientX, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gapTo = (index: number): number => Math.abs(shareOf(index) - (clientX - left) / width);
    onShow(lost.toSorted((one, other) => gapTo(one) - gapTo(other))[0] ?? shown);
  }

  return (
    <div class="time-line aside">
      <span>0 s</span>
      <svg role="img" aria-label={`Time line of ${counted(lost.length, "costly click")}`} onClick={onClick}>
        {lost.map((index) => (
          <line
            key={index}
            x1={xOf(index)}
            x2={xOf(index)}
            y1="100%"
            y2={`${100 - (TALLEST_BAR_PERCENT * (clicks[index]?.loss ?? 0)) / most}%`}
          />
        ))}
        <line class="now" x1={xOf(shown)} x2={xOf(shown)} y1="0" y2="100%" />
      </svg>
      <span>{Math.round(seconds)} s</span>
    </div>
  );
}

/** Each kind goes to its next click after the one shown. */
function Losses(props: { review: Review; shown: number; onShow: (index: number) => void }): JSX.Element {
  const clicks = props.review.clicks ?? [];
  const kinds = props.review.lost_clicks ?? [];
  const nextOf = (kind: JudgedClick["kind"]): number => {
    const all = [...clicks.keys()].filter((index) => clicks[index]?.kind === kind);
    return all.find((index) => index > props.shown) ?? all[0] ?? props.shown;
  };
  return (
    <div class="card">
      <h2 class="minor">
        {counted(
          kinds.reduce((sum, { loss }) => sum + loss, 0),
          "click",
        )}{" "}
        lost
      </h2>
      <ul class="risks" aria-label="Lost clicks">
        {kinds.map(({ kind, loss, text }) => (
          <li key={kind}>
            <button
              type="button"
              aria-pressed={clicks[props.shown]?.kind === kind}
              onClick={() => props.onShow(nextOf(kind))}
            >
              <span>{capitalised(text)}</span> <span>{loss}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="aside">{CAVEAT}</p>
    </div>
  );
}

export function clicksOf(replay: Replay, review: Review): Track {
  const clicks = review.clicks ?? [];
  return {
    thing: "click",
    count: clicks.length,
    opening: Math.max(
      0,
      clicks.findIndex(({ loss }) => loss),
    ),
    at(index, show) {
      const { cell, better, loss, text } = clicks[index] ?? {};
      return {
        position: boardAfter(replay, replay.play.clicks.slice(0, index)),
        cell,
        marks: marksOf<Mark>(["best", better ? [better.cell] : []], ["played", cell ? [cell] : []]),
        verdict: (
          <div class="card" aria-live="polite">
            <TimeLine clicks={clicks} shown={index} onShow={show} />
            <p>
              {loss ? <strong>{counted(loss, "click")} lost. </strong> : undefined}
              {text}
            </p>
          </div>
        ),
        rest: <Losses review={review} shown={index} onShow={show} />,
      };
    },
  };
}

export function bestPlayOf(replay: Replay, review: Review): Track {
  const best = review.best_clicks ?? [];
  const clicks = best.map(({ action, cell }): Replay["play"]["clicks"][number] => [0, action, cell]);
  return {
    thing: "click",
    count: best.length,
    opening: 0,
    at(index) {
      const click = best[index];
      return {
        position: boardAfter(replay, clicks.slice(0, index)),
        cell: click?.cell,
        marks: marksOf<Mark>(["best", click && [click.cell]]),
        verdict: (
          <div class="card" aria-live="polite">
            <h2 class="minor">{click && `${capitalised(click.action)} ${nameOf(click.cell)}`}</h2>
            <p>
              {counted(best.length, "click")}, {review.proved ? "proved the fewest" : "the fewest found"}.{" "}
              {CAVEAT}
            </p>
          </div>
        ),
      };
    },
  };
}
