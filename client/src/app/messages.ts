// A sentence is a gettext message with parameters. The English is its id, so it must be a literal.

import type { ComponentChildren } from "preact";
import { here } from "./address.ts";
import { type Catalogue, keyOf } from "./catalogue.ts";
import { language } from "./language.ts";

const ENGLISH: Catalogue = { formFor: () => 0, messages: {} };

let catalogue = ENGLISH;

/** Every screen but the first awaits this, as the whole of a language is a quarter of what that one may weigh. */
export async function loadAllMessages(): Promise<void> {
  if (language !== "en") catalogue = await import(`../../../languages/${language}.po`);
}

async function loadFirstMessages(): Promise<void> {
  if (language !== "en") catalogue = await import(`../../../languages/${language}.po?first`);
}

// English is better than a blank page, if the connection drops just here.
await (here().pathname === "/" ? loadFirstMessages() : loadAllMessages()).catch(() => {});

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type Given<Name extends string, Value> = [Name] extends [never] ? [] : [Record<Name, Value>];
type Plain = string | number;

const PARAMETER = /\{(\w+)\}/g;

const translated = (text: string, context?: string): string =>
  catalogue.messages[keyOf(text, context)]?.[0] ?? text;

function filled(text: string, parameters: Record<string, Plain> = {}): string {
  return text.replace(PARAMETER, (_, name) => String(parameters[name]));
}

export function say<Text extends string>(text: Text, ...[parameters]: Given<Names<Text>, Plain>): string {
  return filled(translated(text), parameters);
}

/** The form that suits `count`, which is also the parameter `{count}`. */
export function sayCount<One extends string, Many extends string>(
  one: One,
  many: Many,
  count: number,
  ...[parameters]: Given<Exclude<Names<One | Many>, "count">, Plain>
): string {
  const form = catalogue.messages[keyOf(one)]?.[catalogue.formFor(count)];
  return filled(form ?? (count === 1 ? one : many), { ...parameters, count });
}

/** `context` tells translators which of two meanings the same English has. */
export function sayAs<Text extends string>(
  context: string,
  text: Text,
  ...[parameters]: Given<Names<Text>, Plain>
): string {
  return filled(translated(text, context), parameters);
}

/** A sentence with links, cards or other elements in it. */
export function sayWith<Text extends string>(
  text: Text,
  parameters: Record<Names<Text>, ComponentChildren>,
): ComponentChildren[] {
  return translated(text).split(PARAMETER).map((part, place) =>
    place % 2 ? parameters[part as Names<Text>] : part
  );
}
