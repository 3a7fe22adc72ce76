import { BUILTINS } from "./builtins/index.ts";
import { installObjectModel } from "./core/classes.ts";
import type { Library } from "./core/modules.ts";
import { DATE_MODULES } from "./stdlib/dates/index.ts";
import { STDLIB } from "./stdlib/index.ts";
import { SYSTEM_BUILT_INS, SYSTEM_MODULES } from "./stdlib/system/index.ts";

const builtIns = { ...BUILTINS, ...SYSTEM_BUILT_INS, super: installObjectModel() };

export const LIBRARY: Library = {
  builtIns: new Map(Object.entries(builtIns)),
  modules: { ...STDLIB, ...DATE_MODULES, ...SYSTEM_MODULES, builtins: () => builtIns },
};
