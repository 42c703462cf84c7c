import js from "@eslint/js";
import globals from "globals";

export default [
    {ignores: ["build"]},
    js.configs.recommended,
    {rules: {"eqeqeq": "error", "no-shadow": "error", "prefer-const": "error"}},
    {
        files: ["packaging/web/page/*.js", "tests/web/*.js"],
        languageOptions: {globals: {...globals.browser, hikiEntry: "readonly", hikiGlue: "readonly"}}
    },
    {files: ["packaging/web/page/language.js"], languageOptions: {ecmaVersion: 5, sourceType: "script"}},
    {files: ["tests/web/*.js"], languageOptions: {globals: globals.node}}
];
