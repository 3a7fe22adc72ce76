import { Recent } from "../collections/recent.ts";
import { type ProjectFiles, Unreadable } from "../python/files.ts";
import { NameIndex } from "../python/name-index.ts";
import { parse } from "../python/parser/parse.ts";
import type { SourceFile } from "../python/syntax.ts";
import { type EntryKind, type FileSystem, MAX_FILE_BYTES, TOO_LARGE } from "./file-system.ts";
import { childOf, isWithin, isWithinAny, nameOf, parentOf, relativeTo, upwardsFrom } from "./paths.ts";

/** A tree is many times its text, so only those of the last few DAG files and their helpers are kept. */
const MAX_TREES = 128;

/** Code can make up any number of paths. */
const MAX_ENTRIES = 50_000;

/** What overrides the disk. All projects of a workspace share it. */
export interface Overlay {
  /** The text in open editors. */
  readonly buffers: Map<string, string>;
  /** Files that the user named, which are read even if they are links that leave the project. */
  readonly named: Set<string>;
}

export interface Refreshed {
  /** Files whose text may differ, and folders whose listings do. */
  readonly paths: ReadonlySet<string>;
  /** What came, went or was replaced, with all below it. */
  readonly trees: ReadonlySet<string>;
}

type Listing = ReadonlyMap<string, EntryKind>;

interface Target {
  readonly kind: "file" | "folder";
  readonly real: string;
}

/** One project's files, cached until `refresh` says that they changed. */
export class ConfinedFiles implements ProjectFiles {
  readonly root: string;
  readonly index: NameIndex;
  /** Texts on trial, which win over the editors too. */
  trial: ReadonlyMap<string, string> = new Map();
  private readonly system: FileSystem;
  private readonly overlay: Overlay;
  private readonly listings = new Map<string, Listing | Unreadable | undefined>();
  /** What the listings say of each path that was asked for. Each DAG file asks for much the same. */
  private readonly entries = new Map<string, EntryKind | "absent">();
  private readonly links = new Map<string, Target | undefined>();
  private readonly texts = new Map<string, string | Unreadable | undefined>();
  private readonly trees = new Recent<{ source?: SourceFile }>(MAX_TREES);

  /** With `isLone`, nothing is searched for below the root: see `Root`. */
  constructor(root: string, system: FileSystem, overlay: Overlay, isLone = false) {
    this.root = root;
    this.index = new NameIndex(this, isLone);
    this.system = system;
    this.overlay = overlay;
  }

  kind(path: string): "file" | "folder" | undefined {
    if (path === this.root) return "folder";
    const entry = this.entries.get(path) ?? this.findEntry(path);
    if (entry !== "link") return entry === "absent" ? undefined : entry;
    return this.overlay.named.has(path) || this.overlay.buffers.has(path) ? "file" : this.target(path)?.kind;
  }

  list(path: string): readonly string[] | undefined {
    const listing = this.listing(path);
    if (!listing || listing instanceof Unreadable) return undefined;
    const exists = (name: string): boolean => listing.get(name) !== "link" || !!this.kind(childOf(path, name));
    return listing.keys().filter(exists).toArray().sort();
  }

  text(path: string): string | Unreadable | undefined {
    if (this.kind(path) !== "file") return undefined;
    const { buffers } = this.overlay;
    const unsaved =
      this.trial.get(path) ?? (buffers.size > 0 ? (buffers.get(path) ?? buffers.get(this.realPath(path))) : undefined);
    if (unsaved !== undefined) return unsaved.length > MAX_FILE_BYTES ? TOO_LARGE : unsaved;
    if (!this.texts.has(path)) this.texts.set(path, this.system.read(path));
    return this.texts.get(path);
  }

  source(path: string): SourceFile | Unreadable | undefined {
    const text = this.text(path);
    if (typeof text !== "string") return text;
    // A tree on trial must not push out the real one.
    const slot = this.trees.get(this.trial.has(path) ? `trial:${path}` : path, () => ({}));
    if (slot.source?.text !== text) slot.source = parse(path, text);
    return slot.source;
  }

  /** A folder's entries with links as they are, and with unsaved files that the disk does not have yet. */
  listing(folder: string): Listing | Unreadable | undefined {
    if (this.listings.has(folder)) return this.listings.get(folder);
    if (this.kind(folder) !== "folder") return undefined;
    let listing = this.system.list(folder);
    for (const file of this.overlay.buffers.keys()) {
      if (listing instanceof Unreadable || !isWithin(file, folder)) continue;
      const [name = "", ...rest] = relativeTo(folder, file).split("/");
      if (!listing?.has(name)) listing = new Map(listing).set(name, rest.length > 0 ? "folder" : "file");
    }
    this.listings.set(folder, listing);
    return listing;
  }

  /** Where a path leads once the links in it are followed, spelt from the project's root. */
  realPath(path: string): string {
    if (this.links.size === 0) return path;
    const link = upwardsFrom(path, this.root).find((step) => this.links.get(step));
    return link === undefined ? path : this.links.get(link)!.real + path.slice(link.length);
  }

  /** Frees the text of a file that turned out not to matter. */
  release(path: string): void {
    this.texts.delete(path);
  }

  /** The text that was last handed out, without a look at the disk. */
  knownText(path: string): string | Unreadable | undefined {
    return this.overlay.buffers.get(path) ?? this.texts.get(path);
  }

  /** Looks at the disk again for paths that may have changed, come or gone. */
  refresh(changed: readonly string[]): Refreshed {
    const paths = new Set(changed.flatMap((path) => this.spellings(path)));
    const trees = new Set(paths.values().filter((path) => this.listings.has(path) || this.links.has(path)));
    const folders = new Set(paths.values().flatMap((path) => upwardsFrom(parentOf(path), this.root)));
    const before = [...folders]
      .filter((folder) => this.listings.has(folder))
      .map((folder) => [folder, this.listings.get(folder)] as const);
    for (const path of paths) this.texts.delete(path);
    for (const folder of folders) this.listings.delete(folder);
    this.dropBelow(trees);
    // Watchers report a new folder, or only the files in it, so the listings decide what came and went.
    for (const [folder, old] of before) {
      for (const name of differingNames(old, this.listing(folder))) {
        paths.add(folder);
        trees.add(childOf(folder, name));
      }
    }
    this.dropBelow(trees);
    if (trees.size > 0 && this.index.refresh()) trees.add(this.root);
    return { paths, trees };
  }

  /** The path, and the same file or folder as it is reached through each known link. */
  spellings(path: string): string[] {
    const real = this.realPath(path);
    const spellings = new Set([path, real]);
    for (const [link, target] of this.links) {
      if (!target) continue;
      if (isWithin(real, target.real)) spellings.add(link + real.slice(target.real.length));
      else if (isWithin(target.real, real)) spellings.add(link);
    }
    return [...spellings];
  }

  /** All entries go too, as they are cheap to find again. */
  private dropBelow(trees: ReadonlySet<string>): void {
    this.entries.clear();
    if (trees.size === 0) return;
    for (const cache of [this.texts, this.links, this.listings]) {
      for (const path of cache.keys()) if (isWithinAny(path, trees)) cache.delete(path);
    }
  }

  /** Going by the parent's listing keeps names case-sensitive everywhere, as Python's imports are. */
  private findEntry(path: string): EntryKind | "absent" {
    const listing = isWithin(path, this.root) ? this.listing(parentOf(path)) : undefined;
    const entry = (listing instanceof Unreadable ? undefined : listing?.get(nameOf(path))) ?? "absent";
    if (this.entries.size === MAX_ENTRIES) this.entries.clear();
    this.entries.set(path, entry);
    return entry;
  }

  private target(link: string): Target | undefined {
    if (!this.links.has(link)) this.links.set(link, this.follow(link));
    return this.links.get(link);
  }

  private follow(link: string): Target | undefined {
    const [real, realRoot] = [this.system.realPath(link), this.system.realPath(this.root)];
    if (real === undefined || realRoot === undefined || real === realRoot || !isWithin(real, realRoot))
      return undefined;
    const inside = childOf(this.root, relativeTo(realRoot, real));
    const loops = upwardsFrom(parentOf(link), this.root).some((folder) => isWithin(this.realPath(folder), inside));
    const kind = this.system.kind(real);
    return kind && !loops ? { kind, real: inside } : undefined;
  }
}

function differingNames(...listings: (Listing | Unreadable | undefined)[]): string[] {
  const [old, now] = listings.map((listing) => (listing instanceof Unreadable ? undefined : listing));
  const names = new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])]);
  return [...names].filter((name) => old?.get(name) !== now?.get(name));
}
