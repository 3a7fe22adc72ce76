import { MemoryFileSystem } from "./memory-file-system.ts";
import { Workspace, type WorkspaceOptions } from "./workspace.ts";

export const TEST_ROOT = "/project";

export interface TestWorkspace {
  readonly workspace: Workspace;
  readonly system: MemoryFileSystem;
  /** Writes files (or deletes those given as `undefined`) and tells the workspace. Gives the affected files. */
  readonly save: (files: Record<string, string | undefined>) => string[];
}

/** The absolute path of a test's file. */
export function testPath(name: string): string {
  return /^(\w:)?\//.test(name) ? name : `${TEST_ROOT}/${name}`;
}

/** A workspace over files in memory, named from `TEST_ROOT`. */
export async function testWorkspace(
  files: Record<string, string>,
  options: Partial<WorkspaceOptions> = {},
): Promise<TestWorkspace> {
  const system = new MemoryFileSystem();
  const workspace = await Workspace.create(system, { folders: [{ path: TEST_ROOT }], ...options });
  const save: TestWorkspace["save"] = (changes) => {
    for (const [name, text] of Object.entries(changes)) {
      if (text === undefined) system.remove(testPath(name));
      else system.write(testPath(name), text);
    }
    return workspace.filesChanged(Object.keys(changes).map(testPath));
  };
  save(files);
  return { workspace, system, save };
}
