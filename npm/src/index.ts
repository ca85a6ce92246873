import { instantiate } from "./rules-module.js";
import type { components } from "./schema.js";

/** The types of the API, such as `Schemas["ThousandSummary"]`. */
export type Schemas = components["schemas"];

/** What the route would answer: its body, or its refusal. */
export type Answer<T> = { data: T; error?: undefined } | { data?: undefined; error: Schemas["Problem"] };

/** A language tag such as `ru`, or several with the most wanted first. One that is not known gives English. */
export type Language = string | readonly string[];

export interface FormQuery {
  /** By default it is the usual number. */
  seats?: number;
  preset?: string;
  options?: Schemas["GameOptions"];
}

/** The routes under `/v1/games`. A body may also be given as JSON text. */
export interface Rules {
  /** `GET /v1/games`, as one page. */
  games(language?: Language): Answer<Schemas["GamePage"]>;
  /** `GET /v1/games/{game}/form` */
  form(game: string, query?: FormQuery, language?: Language): Answer<Schemas["GameForms"]>;
  /** `POST /v1/games/{game}/score` */
  score(game: string, body: Schemas["ScoreRequest"] | string, language?: Language): Answer<Schemas["Sheet"]>;
  /** `POST /v1/games/{game}/position` */
  position(game: string, body: Schemas["ScoreRequest"] | string, language?: Language): Answer<Schemas["Position"]>;
}

/**
 * Loads the rules.
 * @param module The bytes or the address of `rules.wasm`, if it does not lie beside this file.
 */
export async function load(module: BufferSource | URL | string = new URL("rules.wasm", import.meta.url)): Promise<Rules> {
  const ask = await instantiate(typeof module === "string" || module instanceof URL ? await read(module) : module);
  function call<T>(name: string, game: string, body: unknown, language: Language = []): Answer<T> {
    const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
    return ask({ call: name, game, languages: [language].flat().flatMap((tags) => tags.split(/[,;]/)) }, text) as Answer<T>;
  }
  return {
    games: (language) => call("games", "", "", language),
    form: (game, query, language) => call("form", game, query, language),
    score: (game, body, language) => call("score", game, body, language),
    position: (game, body, language) => call("position", game, body, language),
  };
}

async function read(address: URL | string): Promise<BufferSource> {
  if (String(address).startsWith("file:")) {
    // Node.js cannot fetch a file, and an import of its own module would trouble a bundler.
    return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(new URL(address)));
  }
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`The rules are not at ${String(address)}: ${answer.status}`);
  return answer.arrayBuffer();
}
