#!/usr/bin/env node
// Node keeps the compiled bundle on disk, which spares every later start the compiling.
process.getBuiltinModule("node:module").enableCompileCache();
await import("../dist/cli/main.js");
