import { LITERAL_EVAL } from "../builtins/code.ts";
import type { NativeModules } from "../core/modules.ts";
import { abcModule } from "./abc.ts";
import { collectionsModule, typesModule } from "./collections.ts";
import { distutilsModule, sixModule } from "./compatibility.ts";
import { configparserModule } from "./configparser.ts";
import { contextlibModule } from "./contextlib.ts";
import { copyModule } from "./copy.ts";
import { csvModule } from "./csv.ts";
import { attrsModule, dataclassesModule } from "./dataclasses.ts";
import { enumModule } from "./enum.ts";
import { functoolsModule } from "./functools.ts";
import { graphlibModule } from "./graphlib.ts";
import { inspectModule } from "./inspect.ts";
import { itertoolsModule, moreItertoolsModule } from "./itertools.ts";
import { jinjaModule } from "./jinja/index.ts";
import { jsonModule } from "./json.ts";
import { contextvarsModule, threadingModule } from "./locals.ts";
import { mathModule } from "./math.ts";
import { operatorModule } from "./operator.ts";
import { pydanticModule } from "./pydantic.ts";
import { reModule } from "./re.ts";
import { hashlibModule, slugifyModule, stringModule, textwrapModule, unicodedataModule, urlModule } from "./text.ts";
import { tomlModule } from "./toml.ts";
import { abstractCollectionsModule, typingModule } from "./typing.ts";
import { yamlLoaders, yamlModule } from "./yaml.ts";

/** The modules that need neither the disk nor a clock. Each is built when first imported; what it lacks is unknown. */
export const STDLIB: NativeModules = {
  abc: abcModule,
  argparse: () => ({ Namespace: typesModule()["SimpleNamespace"] ?? null }),
  ast: () => ({ literal_eval: LITERAL_EVAL }),
  attr: attrsModule,
  attrs: attrsModule,
  collections: collectionsModule,
  "collections.abc": abstractCollectionsModule,
  configparser: configparserModule,
  contextlib: contextlibModule,
  contextvars: contextvarsModule,
  copy: copyModule,
  csv: csvModule,
  dataclasses: dataclassesModule,
  distutils: () => ({}),
  "distutils.util": distutilsModule,
  enum: enumModule,
  functools: functoolsModule,
  graphlib: graphlibModule,
  hashlib: hashlibModule,
  inspect: inspectModule,
  itertools: itertoolsModule,
  jinja2: jinjaModule,
  json: jsonModule,
  math: mathModule,
  more_itertools: moreItertoolsModule,
  operator: operatorModule,
  pydantic: pydanticModule,
  "pydantic.dataclasses": dataclassesModule,
  "pydantic.v1": pydanticModule,
  re: reModule,
  simplejson: jsonModule,
  six: sixModule,
  slugify: slugifyModule,
  string: stringModule,
  textwrap: textwrapModule,
  threading: threadingModule,
  tomli: tomlModule,
  tomllib: tomlModule,
  types: typesModule,
  typing: typingModule,
  typing_extensions: typingModule,
  unicodedata: unicodedataModule,
  urllib: () => ({}),
  "urllib.parse": urlModule,
  yaml: yamlModule,
  "yaml.loader": yamlLoaders,
};
