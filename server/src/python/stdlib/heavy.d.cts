export function loadYaml(): typeof import("js-yaml");
export function loadRe2(): typeof import("re2js");
export function loadToml(): typeof import("smol-toml");
