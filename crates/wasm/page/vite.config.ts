import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built files stand under any path.
  base: "./",
  build: { outDir: "../site", emptyOutDir: true, target: "es2022" },
  worker: { format: "es" },
});
