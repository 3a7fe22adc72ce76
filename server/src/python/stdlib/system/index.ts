import { getItem } from "../../core/items.ts";
import type { NativeModules } from "../../core/modules.ts";
import { fn, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Raised } from "../../core/signals.ts";
import { EXCEPTIONS } from "../../core/types.ts";
import { Instance, type Native, Unknown, type Value } from "../../core/values.ts";
import { GET_FRAME } from "../inspect.ts";
import { OPEN, STRING_IO } from "./files.ts";
import { IMPORT, IMPORT_MODULES, LOADED_MODULES, SEARCH_PATH } from "./imports.ts";
import { fnmatchModule, globModule, osModule, osPathModule } from "./os.ts";
import { pathlibModule } from "./pathlib.ts";

// The parts of the library that reach outside the program.

export const SYSTEM_BUILT_INS: Readonly<Record<string, Value>> = {
  open: OPEN,
  exit: exit(),
  quit: exit(),
  __import__: IMPORT,
};

export const SYSTEM_MODULES: NativeModules = {
  ...IMPORT_MODULES,
  os: osModule,
  "os.path": osPathModule,
  posixpath: osPathModule,
  glob: globModule,
  fnmatch: fnmatchModule,
  pathlib: pathlibModule,
  io: () => ({ open: OPEN, StringIO: STRING_IO }),
  codecs: () => ({ open: OPEN }),
  sys: () => ({ path: SEARCH_PATH, modules: LOADED_MODULES, exit: exit(), _getframe: GET_FRAME }),
  random: () => ({ choice: fn(["seq"], (py, options) => getItem(py, options, chance(py))) }),
};

function exit(): Native {
  return variadic((py, { positional: [status = null] }) => {
    const error = new Instance(EXCEPTIONS.SystemExit, undefined);
    error.attributes.set("code", status);
    throw new Raised(error, py.site);
  });
}

function chance(py: Runtime): Unknown {
  return new Unknown(py.cause("outside", "a random choice"));
}
