/** What a screen tells someone who solves a puzzle: a verdict on the marks, or a hint. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Task } from "../work/use-answer.js";
import { IconButton, Stepper } from "./controls.js";
import { useEscape } from "./use-keys.js";
import { Working } from "./working.js";

/** The step that is shown. It is the first of any new `steps`, until the user has turned to another. */
export function useStep<Step>(steps: Step[] | undefined): {
  step?: Step;
  stepper?: JSX.Element;
  isTurned: boolean;
} {
  const [turned, setTurned] = useState<{ steps: Step[] | undefined; index: number }>();
  const isTurned = turned !== undefined && turned.steps === steps;
  const index = isTurned ? turned.index : 0;
  const turn = (to: number): void => setTurned({ steps, index: to });
  const count = steps?.length ?? 0;
  const stepper = <Stepper thing="step" index={index} count={count} onChange={turn} />;
  return { step: steps?.[index], stepper: count > 1 ? stepper : undefined, isTurned };
}

export function Help<T extends { verdict?: string }>(props: {
  task: Task<T>;
  isSolved: boolean;
  /** A step of a hint. One with a `depth` lies within a trial. */
  step?: { text: string; depth?: number };
  stepper?: JSX.Element;
  onMark: () => void;
  onClose: () => void;
}): JSX.Element {
  const { task, isSolved, step, stepper, onMark, onClose } = props;
  const verdict = task.answer?.verdict;
  const closer = <IconButton icon="close" label="Close" onClick={onClose} />;
  useEscape(task.state === "idle" ? undefined : onClose);
  return (
    <>
      <Working task={task} label="Thinking" />
      {isSolved && <h2 class="card success">Solved. Well done!</h2>}
      {verdict && (
        <div class="card">
          <div class="spread">
            <p>{verdict}</p>
            {closer}
          </div>
        </div>
      )}
      {step && (
        <div class="card">
          <div class="spread">
            <button type="button" class="primary" onClick={onMark}>
              Mark it
            </button>
            {stepper}
            {closer}
          </div>
          <p class={step.depth ? "supposed" : undefined}>{step.text}</p>
        </div>
      )}
    </>
  );
}
