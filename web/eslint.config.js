import js from "@eslint/js";
import globals from "globals";

const fromGlJs = { canvas: "readonly", importObject: "readonly", wasm_exports: "readonly", wasm_memory: "readonly" };

export default [
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: { ...globals.browser, ...fromGlJs } } },
  { files: ["src/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests also hold functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...fromGlJs } } },
];
