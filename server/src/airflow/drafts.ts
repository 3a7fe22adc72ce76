import type { Argument, Text } from "../dag/data.ts";
import type { Definition, Gap, Mapping } from "../dag/model.ts";
import type { Runtime } from "../python/core/runtime.ts";
import type { Cause, Doubt, Instance, Value } from "../python/core/values.ts";
import type { Span } from "../text/span.ts";
import { type Occasion, Occasions } from "./occasions.ts";

// DAGs, groups and tasks while a file is being evaluated. Unlike Python's own objects, they are never rolled back:
// they gather all that any arm of a condition adds, and note the doubt.

/** An argument, with where it came from. */
export interface Setting {
  readonly value: Value;
  readonly span: Span;
  readonly origin: Argument["origin"];
}

export interface Settings {
  readonly given: ReadonlyMap<string, Setting>;
  /** An unknown `**kwargs` may add more. */
  readonly more: Doubt | undefined;
}

/** An id as far as it is known. */
export interface Naming {
  readonly id: string;
  readonly written?: Text | undefined;
  readonly doubt?: Cause | undefined;
}

export interface GapDraft {
  readonly affects: Gap["affects"];
  readonly tasks: Set<TaskDraft>;
  readonly span: Span;
  readonly cause: Cause;
}

export interface Contingency {
  readonly occasions: Occasions;
  readonly gap: GapDraft;
}

export interface Link {
  readonly span: Span;
  label: string | undefined;
  /** Set while the only reason for it is an output in a field that may not be templated. */
  tentative: Cause | undefined;
}

abstract class Draft {
  /** The Python object that stands for it. */
  instance!: Instance;
  definition!: Definition;
  id = "";
  /** Each time that it, or its like in another arm of a condition, was made. */
  occasions: Occasions = new Occasions();
}

export class DagDraft extends Draft {
  /** The undecided conditions under which it was made. */
  conditions: Occasion = [];
  readonly root: GroupDraft;
  readonly tasks = new Map<string, TaskDraft>();
  readonly groups = new Map<string, GroupDraft>();
  settings: Settings = { given: new Map(), more: undefined };
  readonly lookups: Text[] = [];
  readonly gaps = new Map<string, GapDraft>();
  /** Tasks and edges that have so far been made only under conditions, by a key of their ids. */
  readonly contingent = new Map<string, Contingency>();
  /** Tasks that only arms which are ruled out have made so far. */
  readonly ruledOut = new Map<string, TaskDraft>();
  /** The highest `__N` given to each id. */
  readonly suffixes = new Map<string, number>();
  /** Airflow finds it even if no global holds it. */
  isRegistered = false;

  constructor(py: Runtime) {
    super();
    this.root = new GroupDraft(py);
  }
}

export class GroupDraft extends Draft {
  dag: DagDraft | undefined;
  parent: GroupDraft | undefined;
  depth = 0;
  label = "";
  /** What it puts before the ids of its members, and the doubt about that. */
  prefix = "";
  doubt: Cause | undefined;
  readonly children = new Set<TaskDraft | GroupDraft>();
  /** What an empty group hands on as its leaves. */
  readonly upstream = new Set<TaskDraft>();
  mapping: MappingDraft | undefined;
  /** Set if it may have other members, which matters only to the edges of the group as a whole. */
  memberDoubt: Cause | undefined;
  private readonly py: Runtime;

  constructor(py: Runtime) {
    super();
    this.py = py;
  }

  /** At any depth. A loop can ask again and again, so each is charged. */
  get tasks(): TaskDraft[] {
    const tasks = [...this.children].flatMap((child) => (child instanceof GroupDraft ? child.tasks : [child]));
    this.py.step(this.children.size + (tasks.length >> 2));
    return tasks;
  }
}

export interface MappingDraft extends Pick<Mapping, "literalLength"> {
  readonly sources: readonly TaskDraft[];
}

export class TaskDraft extends Draft {
  dag: DagDraft | undefined;
  group: GroupDraft | undefined;
  idDoubt: Cause | undefined;
  readonly upstream = new Set<TaskDraft>();
  readonly downstream = new Map<TaskDraft, Link>();
  /** Where each attribute of the instance was set. */
  readonly sources = new Map<string, Omit<Setting, "value">>();
  /** The arguments of the outermost call, and how many constructors are running. */
  call: Settings | undefined;
  constructors = 0;
  isBuilt = false;
  unknownArguments: Doubt | undefined;
  mapping: MappingDraft | undefined;
  /** It is mapped, and its instances may get arguments that cannot be seen here. */
  hasLateArguments = false;
  isPlaceholder = false;
  /** If a generator made it: whether that ran further than Python would have let it. */
  wasOverrun: (() => boolean) | undefined;
  twins: TaskDraft[] = [];
  /** Not part of any graph: a duplicate, made in an arm that is ruled out, or made while another task runs. */
  isPhantom = false;
  /** The task of the same id in the other arm of a condition. */
  twin: TaskDraft | undefined;

  get isConditional(): boolean {
    return !this.occasions.isCertain;
  }

  get isSetup(): boolean {
    return this.instance.attributes.get("is_setup") === true;
  }

  get isTeardown(): boolean {
    return this.instance.attributes.get("is_teardown") === true;
  }
}
