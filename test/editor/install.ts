// Installs the editor ahead of its test, which would otherwise do so itself.
import { installCodeServer } from "./code-server.ts";

await installCodeServer();
