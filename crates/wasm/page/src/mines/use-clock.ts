import { useEffect, useRef } from "preact/hooks";

import { playing } from "./stores.js";

const TICK_MS = 1000;

/** Runs the game's clock while it is in sight, and gives a function that reads it between its ticks. */
export function useClock(isRunning: boolean): () => number {
  const tickedAt = useRef<number | undefined>(undefined);

  function read(): number {
    if (tickedAt.current === undefined) return playing.work.milliseconds;
    const passed = Math.floor(performance.now() - tickedAt.current);
    tickedAt.current += passed;
    playing.amend({ ...playing.work, milliseconds: playing.work.milliseconds + passed });
    return playing.work.milliseconds;
  }

  useEffect(() => {
    if (!isRunning) return undefined;
    const follow = (): void => {
      tickedAt.current = document.hidden ? undefined : performance.now();
    };
    follow();
    const timer = setInterval(read, TICK_MS);
    document.addEventListener("visibilitychange", follow);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", follow);
      tickedAt.current = undefined;
    };
  }, [isRunning]);

  return read;
}
