import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

/** Not the root, since the built files must work under any path. */
const BASE = "/some/path/";
const PORT = Number(process.env.PORT ?? 4318);
const SHUTDOWN_MS = 10_000;
const baseURL = `http://127.0.0.1:${PORT}${BASE}`;

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "page/tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // A test that passes only then is reported as flaky.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    baseURL,
    permissions: ["clipboard-read", "clipboard-write"],
    // Without either, it is the browser of `npx playwright install chromium`.
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
  projects: [
    {
      name: "desktop",
      grepInvert: /@phone/,
      use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
    },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 390, height: 720 }, colorScheme: "dark", isMobile: true, hasTouch: true },
    },
  ],
  webServer: {
    command: `vite preview page --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    url: baseURL,
    // A killed Vite leaves its lock behind, and the next run may then refuse to start.
    gracefulShutdown: { signal: "SIGINT", timeout: SHUTDOWN_MS },
  },
});
