/** The screens and their addresses. These are in links that people keep, so they never change. */

import type { JSX } from "preact";

export const ROUTES = {
  "minesweeper/analyse": { puzzle: "Minesweeper", name: "Analyse" },
  "minesweeper/play": { puzzle: "Minesweeper", name: "Play" },
  "minesweeper/review": { puzzle: "Minesweeper", name: "Review" },
  "battleships/play": { puzzle: "Battleships", name: "Play" },
  "battleships/make": { puzzle: "Battleships", name: "Make" },
} as const;

export type Route = keyof typeof ROUTES;

export interface Screen {
  View: () => JSX.Element;
  store: { receive: (shared: unknown) => void };
}

export function pathOf(route: Route): string {
  return `#/${route}`;
}

export function routeOf(hash: string): Route {
  const path = hash.split("?")[0];
  return (Object.keys(ROUTES) as Route[]).find((route) => pathOf(route) === path) ?? "minesweeper/analyse";
}

export function goTo(route: Route): void {
  location.hash = pathOf(route);
}
