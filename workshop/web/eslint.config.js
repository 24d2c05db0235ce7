import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const AS_HTML = "/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["pico/*.mjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Identifier, JSXIdentifier)[name=${AS_HTML}]`,
          message: "A child's text, or an opened file's, must never be read as HTML.",
        },
      ],
    },
  },
];
