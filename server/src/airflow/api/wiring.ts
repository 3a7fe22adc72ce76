import { invoke } from "../../python/builtins/helpers.ts";
import { unpack } from "../../python/core/arguments.ts";
import { getAttribute } from "../../python/core/attributes.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import { fn, type Members, nativeClass } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { typeOf } from "../../python/core/types.ts";
import {
  type Cause,
  guessOf,
  Instance,
  Keyed,
  List,
  Native,
  PyFunction,
  Str,
  Stream,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../../python/core/values.ts";
import type { Binary } from "../../python/syntax.ts";
import { plainSpan, type Span } from "../../text/span.ts";
import { argumentOf, type Authoring, authoringOf } from "../authoring.ts";
import { contentsOf } from "../contents.ts";
import { DagDraft, GroupDraft, TaskDraft } from "../drafts.ts";
import { writtenItems } from "../to-data.ts";
import { type Direction, endsOf, Label, type Linkable, Output, relate } from "./edges.ts";
import { Decorated } from "./decorated.ts";
import { adopt, overridden } from "./tasks.ts";

// `>>`, `set_downstream`, `chain` and their kin: from Python values to what `edges.ts` joins.

/** One side of an edge. */
interface Operand {
  readonly value: Value;
  readonly nodes: readonly Linkable[];
  readonly composites: readonly Instance[];
  /** The items, if it is a sequence. */
  readonly items: readonly Value[] | undefined;
  readonly doubt: Cause | undefined;
  /** The part of the doubt that is not about any one item. */
  readonly lengthDoubt: Cause | undefined;
  /** What it may hold instead. */
  readonly rivals: readonly Linkable[];
  /** It may hold tasks that we cannot name. */
  readonly isOpen: boolean;
  /** The first thing in it that surely is no task. */
  readonly misfit: Misfit | undefined;
}

interface Misfit {
  readonly type: string;
  readonly span: Span;
}

/** Airflow raises on these. An instance of any other class may know how to be wired. */
const NO_TASKS = /^(NoneType|str|list|tuple|dict|set|function|OperatorPartial)$/;

/** What a class of the project extends to be wired as a task is, by its own methods. */
const DEPENDENCY_MIXIN = nativeClass("DependencyMixin", {
  __rshift__: delegating("set_downstream", "other"),
  __lshift__: delegating("set_upstream", "other"),
  __rrshift__: delegating("set_upstream", "self"),
  __rlshift__: delegating("set_downstream", "self"),
  update_relative: new Native(() => null),
});

function delegating(method: string, gives: "self" | "other"): Native {
  return fn(["self", "other"], (py, self, other) => {
    invoke(py, getAttribute(py, self, method), other);
    return gives === "self" ? self : other;
  });
}

function isComposite(value: Value | undefined): value is Instance {
  return value instanceof Instance && value.type.extends(DEPENDENCY_MIXIN) && !linkableOf(value);
}

export function linkableOf(value: Value | undefined): Linkable | undefined {
  const payload: unknown = value instanceof Instance ? value.payload : undefined;
  const isLinkable =
    payload instanceof TaskDraft ||
    payload instanceof GroupDraft ||
    payload instanceof Output ||
    payload instanceof Label;
  return isLinkable ? payload : undefined;
}

/** Declines what has nothing to do with Airflow, and a class with a shift of its own. */
export function shift(authoring: Authoring, node: Binary, left: Value, right: Value): Value | undefined {
  const [method, reflected] = node.operator === ">>" ? ["__rshift__", "__rrshift__"] : ["__lshift__", "__rlshift__"];
  const [a, b] = [guessOf(left), guessOf(right)];
  if (typeof a === "bigint" || typeof b === "bigint" || hasOwn(a, method) || (!linkableOf(a) && hasOwn(b, reflected)))
    return undefined;
  if (isComposite(a) || (isComposite(b) && !linkableOf(a))) return undefined;
  const [first, second] = [operandOf(authoring, left, node.left), operandOf(authoring, right, node.right)];
  const dag = payloadOf(a, DagDraft);
  if (dag) {
    for (const task of second.nodes) if (task instanceof TaskDraft && !task.dag) adopt(authoring, task, dag);
    return right;
  }
  if (first.items && second.items && !(left instanceof Unknown || right instanceof Unknown)) {
    const [operator, dagId] = [node.operator === ">>" ? ">>" : "<<", dagIdOf(authoring, first)] as const;
    authoring.addFault({
      kind: "list-to-list",
      operator,
      span: plainSpan(node),
      left: plainSpan(node.left),
      right: plainSpan(node.right),
      ...dagId,
    });
  }
  if (!first.items) noteUnordered(authoring, right, node.right, first);
  if (!second.items) noteUnordered(authoring, left, node.left, second);
  const direction = node.operator === ">>" ? "down" : "up";
  if (first.items) connect(authoring, second, direction === "down" ? "up" : "down", first);
  else connect(authoring, first, direction, second);
  return right;
}

export function join(py: Runtime, self: Value, direction: Direction, other: Value, label?: string, span?: Span): null {
  const authoring = authoringOf(py);
  connect(authoring, operandOf(authoring, self), direction, operandOf(authoring, other, span), label);
  return null;
}

/** What tasks, groups, outputs and labels have in common. */
export function wiringMembers(): Members {
  const setter = (direction: Direction): Native =>
    new Native((py, args) => {
      const other = argumentOf(args, "task_or_task_list", 1) ?? null;
      const label = payloadOf(argumentOf(args, "edge_modifier", 2), Label)?.text;
      return join(py, args.positional[0] ?? null, direction, other, label, args.spans?.get(1));
    });
  const shifter = (direction: Direction, gives: "self" | "other"): Native =>
    fn(["self", "other"], (py, self, other) => join(py, self, direction, other) ?? (gives === "self" ? self : other));
  return {
    set_downstream: setter("down"),
    set_upstream: setter("up"),
    __rshift__: shifter("down", "other"),
    __lshift__: shifter("up", "other"),
    __rrshift__: shifter("up", "self"),
    __rlshift__: shifter("down", "self"),
  };
}

export function wiringFunctions(): Record<string, Value> {
  const label = nativeClass("EdgeModifier", {
    ...wiringMembers(),
    __new__: new Native((_, args) => {
      const text = guessOf(argumentOf(args, "label", 1));
      return new Instance(label, new Label(text instanceof Str ? text.text : undefined));
    }),
  });
  return {
    DependencyMixin: DEPENDENCY_MIXIN,
    TaskMixin: DEPENDENCY_MIXIN,
    Label: label,
    EdgeModifier: label,
    chain: inPairs(chainPair),
    chain_linear: inPairs((authoring, up, down) => connect(authoring, up, "down", down)),
    cross_downstream: new Native((py, args) =>
      join(py, argumentOf(args, "from_tasks", 0) ?? null, "down", argumentOf(args, "to_tasks", 1) ?? null),
    ),
  };
}

function inPairs(joinPair: (authoring: Authoring, up: Operand, down: Operand) => void): Native {
  return new Native((py, { positional, spans, morePositional }) => {
    const authoring = authoringOf(py);
    const operands = positional.map((value, index) => operandOf(authoring, value, spans?.get(index)));
    if (morePositional) noteOpen(authoring, morePositional.cause, operands);
    for (const [index, down] of operands.entries()) {
      const up = operands[index - 1];
      if (up) joinPair(authoring, up, down);
    }
    return null;
  });
}

function chainPair(authoring: Authoring, up: Operand, down: Operand): void {
  if (!up.items) return connect(authoring, up, "down", down);
  if (!down.items) return connect(authoring, down, "up", up);
  const doubt = up.lengthDoubt ?? down.lengthDoubt;
  if (!doubt && up.items.length !== down.items.length) {
    const lengths = [up.items.length, down.items.length] as const;
    authoring.addFault({
      kind: "unequal-chain",
      lengths,
      span: plainSpan(authoring.py.site),
      ...dagIdOf(authoring, up),
    });
  }
  if (doubt) noteOpen(authoring, doubt, [up, down]);
  for (const [index, item] of up.items.slice(0, down.items.length).entries()) {
    connect(authoring, operandOf(authoring, item), "down", operandOf(authoring, down.items[index] ?? null));
  }
}

function connect(authoring: Authoring, self: Operand, direction: Direction, other: Operand, label?: string): void {
  const doubt = self.doubt ?? other.doubt;
  if (doubt) noteOpen(authoring, doubt, [self, other]);
  noteMisfit(authoring, self.misfit, other);
  noteMisfit(authoring, other.misfit, self);
  for (const node of self.nodes) relate(authoring, node, direction, other.nodes, { label, doubt });
  if (self.composites.length + other.composites.length > 0) connectComposites(authoring, self, direction, other, label);
}

/** On the near side, a composite is asked to make the edges. On the far side, it is asked for its ends. */
function connectComposites(
  authoring: Authoring,
  self: Operand,
  direction: Direction,
  other: Operand,
  label?: string,
): void {
  const { py } = authoring;
  for (const composite of self.composites) {
    const method = py.settle(() => getAttribute(py, composite, `set_${direction}stream`));
    invoke(py, method, other.value);
  }
  for (const composite of self.nodes.length > 0 ? other.composites : []) {
    const ends = operandOf(
      authoring,
      py.settle(() => getAttribute(py, composite, direction === "down" ? "roots" : "leaves")),
    );
    const isPlain = !overridden(composite.type, ["update_relative"]) && ends.composites.length === 0;
    if (!isPlain) noteOpen(authoring, py.cause("outside", `the wiring of a \`${composite.type.name}\``), [self, ends]);
    connect(
      authoring,
      { ...self, composites: [] },
      direction,
      { ...ends, composites: [], doubt: ends.doubt ?? other.doubt },
      label,
    );
  }
}

/** Records that the edges of these operands are in doubt. One that is open could be any task of the DAG. */
function noteOpen(authoring: Authoring, cause: Cause, operands: readonly Operand[]): void {
  const tasks = operands.flatMap(({ nodes, rivals }) =>
    [...nodes, ...rivals].flatMap((node) => [...endsOf(node, "up"), ...endsOf(node, "down")]),
  );
  const dags = new Set(tasks.map((task) => task.dag));
  const affects = tasks.length === 0 || operands.some((operand) => operand.isOpen) ? "anything" : "wiring";
  for (const dag of dags.size > 0 ? dags : authoring.dag ? [authoring.dag] : authoring.dags) {
    authoring.addGap(
      dag,
      affects,
      cause,
      tasks.filter((task) => task.dag === dag),
    );
  }
}

function operandOf(authoring: Authoring, value: Value, span: Span = authoring.py.site): Operand {
  const { py } = authoring;
  const plain = unwrap(guessOf(value) ?? null);
  const isSequence =
    plain instanceof List || plain instanceof Tuple || plain instanceof Stream || plain instanceof Keyed;
  const sequence =
    isSequence || (plain instanceof Instance && plain.type.lookup("__len__") !== undefined)
      ? unpack(py, value)
      : undefined;
  const nodes: Linkable[] = [];
  const composites: Instance[] = [];
  let doubt = sequence?.doubt?.cause;
  let isOpen = false;
  let misfit: Misfit | undefined;
  for (const [index, item] of (sequence?.values ?? [value]).entries()) {
    const guess = guessOf(item);
    const node = linkableOf(guess);
    if (item instanceof Unknown) doubt ??= item.cause;
    if (node instanceof GroupDraft) doubt ??= node.memberDoubt;
    if (node) nodes.push(node);
    else if (isComposite(item)) composites.push(item);
    else if (payloadOf(guess, DagDraft)) continue;
    else if (item instanceof Unknown) isOpen = true;
    else {
      const place =
        (plain instanceof List || plain instanceof Tuple ? writtenItems(plain)?.[index] : undefined) ?? span;
      noteUncalled(authoring, item, place);
      const type = typeOf(item);
      if (!doubt && !(value instanceof Unknown) && NO_TASKS.test(type.name)) misfit = { type: type.name, span: place };
      doubt ??= type.unknownBase?.cause ?? py.cause("error", `a \`${type.name}\` where a task is needed`);
    }
  }
  const rivals = doubt
    ? contentsOf(py, value).flatMap((found) => (found.isRival && linkableOf(found.value)) || [])
    : [];
  return {
    value,
    nodes,
    composites,
    rivals,
    items: sequence?.values,
    doubt,
    lengthDoubt: sequence?.doubt?.cause,
    isOpen: isOpen && rivals.length === 0,
    misfit,
  };
}

/** A shift takes only a sequence of tasks, not a set, a generator or a dict's values. */
function noteUnordered(authoring: Authoring, value: Value, span: Span, other: Operand): void {
  if (value instanceof Unknown) return;
  const { name } = typeOf(value);
  if (value instanceof Stream) noteMisfit(authoring, { type: "generator", span }, other);
  else if (value instanceof Keyed || name === "dict_values") noteMisfit(authoring, { type: name, span }, other);
}

function noteMisfit(authoring: Authoring, misfit: Misfit | undefined, other: Operand): void {
  if (!misfit || other.nodes.length === 0 || !authoring.isSurelyReached) return;
  authoring.addFault({
    kind: "no-task",
    type: misfit.type,
    span: plainSpan(misfit.span),
    ...dagIdOf(authoring, other),
  });
}

function noteUncalled(authoring: Authoring, value: Value, span: Span): void {
  const decorated = payloadOf(value, Decorated);
  if (!decorated) return;
  const { callable, partial } = decorated;
  const needsArguments =
    callable instanceof PyFunction &&
    callable.node.parameters.some(
      ({ kind, name, default: given }) => !given && !kind.startsWith("*") && !partial.given.has(name),
    );
  const dagId = authoring.dag && { dagId: authoring.dag.id };
  authoring.addFault({
    kind: "uncalled-function",
    name: decorated.name.id,
    needsArguments,
    span: plainSpan(span),
    ...dagId,
  });
}

function dagIdOf(authoring: Authoring, { nodes }: Operand): { dagId: string } | undefined {
  const dag = nodes.flatMap((node) => endsOf(node, "up"))[0]?.dag ?? authoring.dag;
  return dag && { dagId: dag.id };
}

function hasOwn(value: Value | undefined, method: string): boolean {
  return value instanceof Instance && value.type.lookup(method) instanceof PyFunction;
}
