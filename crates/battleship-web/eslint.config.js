import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names are users' text: make text nodes.",
}));

export const usual = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
export const page = {
  files: ["host/**"],
  languageOptions: { globals: globals.browser },
  rules: { "no-restricted-properties": ["error", ...MARKUP] },
};
export const tests = {
  files: ["browser-tests/**"],
  languageOptions: { globals: { ...globals.node, ...globals.browser } },
};

export default [...usual, page, tests];
