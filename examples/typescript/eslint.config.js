import tseslint from "typescript-eslint";

export default [{ ignores: ["cardroom.d.ts"] }, ...tseslint.configs.strict];
