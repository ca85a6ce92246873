import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const markupSinks = ["innerHTML", "outerHTML"].map((name) => ({
  selector: `AssignmentExpression > MemberExpression.left[property.name="${name}"]`,
  message: "Names must stay text: build elements instead.",
}));

export default [
  { ignores: ["target/", "npm/dist/", "npm/src/*.js", "npm/src/schema.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["npm/src/*.ts"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-restricted-syntax": ["error", ...markupSinks] } },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
