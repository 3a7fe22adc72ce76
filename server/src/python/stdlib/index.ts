import type { NativeModules } from "../core/modules.ts";
import { collectionsModule, typesModule } from "./collections.ts";
import { contextlibModule } from "./contextlib.ts";
import { copyModule } from "./copy.ts";
import { csvModule } from "./csv.ts";
import { attrsModule, dataclassesModule } from "./dataclasses.ts";
import { enumModule } from "./enum.ts";
import { functoolsModule } from "./functools.ts";
import { itertoolsModule } from "./itertools.ts";
import { jsonModule } from "./json.ts";
import { mathModule } from "./math.ts";
import { operatorModule } from "./operator.ts";
import { pydanticModule } from "./pydantic.ts";
import { reModule } from "./re.ts";
import { hashlibModule, stringModule, textwrapModule, unicodedataModule } from "./text.ts";
import { tomlModule } from "./toml.ts";
import { abcModule, abstractCollectionsModule, typingModule } from "./typing.ts";
import { yamlLoaders, yamlModule } from "./yaml.ts";

/** The modules that need neither the disk nor a clock. Each is built when first imported; what it lacks is unknown. */
export const STDLIB: NativeModules = {
  abc: abcModule,
  attr: attrsModule,
  attrs: attrsModule,
  collections: collectionsModule,
  "collections.abc": abstractCollectionsModule,
  contextlib: contextlibModule,
  copy: copyModule,
  csv: csvModule,
  dataclasses: dataclassesModule,
  enum: enumModule,
  functools: functoolsModule,
  hashlib: hashlibModule,
  itertools: itertoolsModule,
  json: jsonModule,
  math: mathModule,
  operator: operatorModule,
  pydantic: pydanticModule,
  re: reModule,
  simplejson: jsonModule,
  string: stringModule,
  textwrap: textwrapModule,
  tomli: tomlModule,
  tomllib: tomlModule,
  types: typesModule,
  typing: typingModule,
  typing_extensions: typingModule,
  unicodedata: unicodedataModule,
  yaml: yamlModule,
  "yaml.loader": yamlLoaders,
};
