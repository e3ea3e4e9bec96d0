import js from "@eslint/js";
import globals from "globals";

// The pages' scripts are plain browser scripts, which each page holds inline.
export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" },
  },
];
