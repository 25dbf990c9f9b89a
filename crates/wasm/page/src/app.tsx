/** The frame of every screen, and the choice of screen by the address. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { readLink } from "./state/link.js";
import { dismiss, reportError } from "./state/notices.js";
import { pathOf, type Route, routeOf, ROUTES, type Screen } from "./state/routes.js";
import { Notices } from "./ui/notices.js";

/** Each is fetched when it is first shown, and only then its puzzle's solver. */
const SCREENS: Record<Route, () => Promise<{ screen: Screen }>> = {
  "minesweeper/analyse": () => import("./mines/analyse.js"),
  "minesweeper/play": () => import("./mines/play.js"),
  "minesweeper/review": () => import("./mines/review.js"),
  "battleships/play": () => import("./ships/play.js"),
  "battleships/make": () => import("./ships/make.js"),
};

interface Shown {
  route: Route;
  screen?: Screen;
}

function useScreen(): Shown {
  const [shown, setShown] = useState<Shown>({ route: routeOf(location.hash) });
  useEffect(() => {
    async function follow(): Promise<void> {
      const { hash } = location;
      const route = routeOf(hash);
      dismiss();
      const { screen } = await SCREENS[route]();
      try {
        const shared = await readLink(hash);
        if (shared !== undefined) screen.store.receive(shared);
      } catch (error) {
        reportError(error, "This link cannot be opened");
      }
      if (location.hash !== hash) return;
      // A reload must bring back the work since, and not the link's board.
      history.replaceState(null, "", pathOf(route));
      document.title = `${ROUTES[route].puzzle}: ${ROUTES[route].name}`;
      setShown({ route, screen });
    }
    const listen = (): void => void follow().catch(reportError);
    listen();
    addEventListener("hashchange", listen);
    return () => removeEventListener("hashchange", listen);
  }, []);
  return shown;
}

function Navigation({ current }: { current: Route }): JSX.Element {
  const routes = Object.keys(ROUTES) as Route[];
  const puzzles = [...new Set(routes.map((route) => ROUTES[route].puzzle))];
  return (
    <nav aria-label="Screens">
      {puzzles.map((puzzle) => (
        <div key={puzzle} role="group" aria-label={puzzle}>
          <span aria-hidden="true">{puzzle}</span>
          {routes
            .filter((route) => ROUTES[route].puzzle === puzzle)
            .map((route) => (
              <a key={route} href={pathOf(route)} aria-current={route === current ? "page" : undefined}>
                {ROUTES[route].name}
              </a>
            ))}
        </div>
      ))}
    </nav>
  );
}

export function App(): JSX.Element {
  const { route, screen } = useScreen();
  return (
    <>
      <header>
        <Navigation current={route} />
      </header>
      <main>
        <h1 class="unseen">
          {ROUTES[route].puzzle}: {ROUTES[route].name}
        </h1>
        {screen ? <screen.View key={route} /> : <p class="loading">Loading the solver…</p>}
        <Notices />
      </main>
    </>
  );
}
