/** Starts Pyodide from the engine's parts, and imports the app. */

import { parseTar } from "nanotar";
import type { loadPyodide } from "pyodide";
import { DATABASE, type Disk } from "./disk.ts";
import type { Asked, Reply } from "./protocol.ts";

const LIBRARIES = ["libraries.tar", "ohhell.tar", "bytecode.tar"];

export interface Socket {
  send(text: string): void;
  close(): void;
  destroy(): void;
}

/** `Engine` in engine.py. */
export interface App {
  start(): Promise<void>;
  stop(): Promise<void>;
  request(request: Asked): Promise<Reply>;
  newSocket(): Socket;
  serve(socket: Socket, url: string, heard: (text: string) => void): Promise<number>;
}

/** Two things must change as Pyodide's WebAssembly is instantiated, and it has no option for either. */
function mended<T>(loading: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      // SQLite commits with fdatasync, which in Emscripten does nothing.
      const system = imports!.env as Record<string, (file: number) => number | undefined>;
      system.__syscall_fdatasync = (file) => -(system.fd_sync(file) ?? 0);
      // If the browser refuses it, Pyodide would log that and wait for ever.
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
    loading().then(resolve, reject);
  });
}

export async function loadApp(parts: Record<string, Blob>, disk: Disk): Promise<App> {
  const unpacked = (part: string, type = "application/wasm") =>
    new Response(parts[part].stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": type },
    });
  const script = async (part: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(await unpacked(part, "text/javascript").blob()));
  // Pyodide fetches its own files. It gets them from here, and can reach nothing else.
  globalThis.fetch = (address) => Promise.resolve(unpacked(String(address).split("/").at(-1)!));

  // Otherwise Pyodide runs each callback on a stack of its own. The app has no need of that, and WebKit's is young.
  for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);

  const archives = Promise.all(LIBRARIES.map((part) => unpacked(part).arrayBuffer()));
  const [loader, runtime] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const python = await mended(() =>
    (loader.loadPyodide as typeof loadPyodide)({
      indexURL: location.origin,
      createPyodideModule: runtime.default,
      enableRunUntilComplete: false,
      env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONDONTWRITEBYTECODE: "1" },
    })
  );
  disk.mount(python);
  const [site] = python.pyimport("site").getsitepackages();
  for (const { name, data } of (await archives).flatMap((archive) => parseTar(archive))) {
    const path = `${site}/${name}`;
    python.FS.mkdirTree(python.PATH.dirname(path));
    python.FS.writeFile(path, data ?? "", { canOwn: true } as object);
  }
  python.pyimport("importlib").invalidate_caches();
  // It is trimmed away, and FastAPI would search for it hundreds of times.
  python.pyimport("sys").modules.set("pydantic.v1", undefined);

  const engine = python.pyimport("ohhell.engine").Engine(DATABASE);
  return {
    start: () => engine.start(),
    stop: () => engine.stop(),
    newSocket: () => engine.new_socket(),
    serve: (socket, url, heard) => engine.serve(socket, url, heard),
    async request({ method, url, ...rest }) {
      const reply = await engine.request(method, url, rest.headers, rest.body);
      const [status, headers, body] = reply.toJs();
      reply.destroy();
      return { status, headers, body };
    },
  };
}
