import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { offline } from "./offline-plugin.ts";

export default defineConfig({
  // Relative, so that one build works under any path.
  base: "./",
  plugins: [react(), offline()],
  // Workers are modules, so that each task loads on demand.
  worker: { format: "es" },
  build: { target: "es2023", chunkSizeWarningLimit: 700, reportCompressedSize: false },
  // Without this, the development server meets a worker's dependencies late, and reloads the page in mid-edit.
  optimizeDeps: { entries: ["index.html", "src/**/*.{ts,tsx}"] },
});
