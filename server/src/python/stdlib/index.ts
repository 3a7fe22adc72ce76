import type { Value } from "../core/values.ts";

export const STDLIB: Readonly<Record<string, () => Readonly<Record<string, Value>>>> = {};
