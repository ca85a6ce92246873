import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./cardroom.js";

export type Schemas = components["schemas"];

export const address: URL = new URL(process.env.CARDROOM_URL ?? "http://127.0.0.1:8080");

export function connect(key: string | null | undefined, origin: string = address.origin): Client<paths> {
  return createClient<paths>({ baseUrl: origin, headers: { Authorization: `Bearer ${key}` } });
}

/** The answer, or else its problem as an error. */
export async function ok<T>(request: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}
