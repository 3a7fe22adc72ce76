// CommonJS, because only `require` can put off loading a library until synchronous code needs it, bundled or not.
exports.loadYaml = () => require("js-yaml");
exports.loadRe2 = () => require("re2js");
exports.loadToml = () => require("smol-toml");
