/** Whatever a player reads goes through app/messages.ts, or no translator will ever see it. */

import { isTest } from "./layers.ts";

type Node = Deno.lint.Node;

/** Attributes and properties that are read or spoken. */
const WORDED = new RegExp(
  "^(alt|aria-(description|label|roledescription|valuetext)|caption|detail|doing|error|label|legend|" +
    "message|no|note|placeholder|title|yes)$",
);
const SAYING = /^say(As|Count|With)?$/;
const WORD = /\p{L}{2}/u;
/** Recognisable anywhere: a capitalised word, and then another or a number. */
const SENTENCE = /(^|[.!?] )\p{Lu}[\p{Ll}’]+[,:]? [\p{Ll}\d]/u;

/** Goes up through whatever only chooses or joins text, to the expression whose value the text becomes. */
function whole(node: Node): Node & { parent: Node } {
  const { parent } = node as { parent: Node };
  const passesOn = (parent.type === "ConditionalExpression" && parent.test !== node) ||
    (parent.type === "BinaryExpression" && parent.operator === "+") ||
    parent.type === "LogicalExpression" ||
    parent.type === "TemplateLiteral" ||
    parent.type === "JSXExpressionContainer";
  return passesOn ? whole(parent) : node as Node & { parent: Node };
}

const nameOf = (node: Node): string => "name" in node ? String(node.name) : "";

function isBare(node: Node, text: string): boolean {
  const value = whole(node);
  const { parent } = value;
  if (parent.type === "CallExpression" && SAYING.test(nameOf(parent.callee))) return false;
  const shown = parent.type === "JSXElement" || parent.type === "JSXFragment" ||
    (parent.type === "JSXAttribute" && WORDED.test(nameOf(parent.name))) ||
    (parent.type === "Property" && parent.value === value && WORDED.test(nameOf(parent.key))) ||
    (parent.type === "CallExpression" && nameOf(parent.callee) === "toast");
  return (shown ? WORD : SENTENCE).test(text);
}

export const bareEnglish: Deno.lint.Rule = {
  create(context) {
    if (!/\bsrc\b/.test(context.filename) || isTest(context.filename)) return {};

    function check(node: Node, text: unknown) {
      if (typeof text !== "string" || !isBare(node, text)) return;
      context.report({ node, message: "Make this a message, with `say` from app/messages.ts." });
    }

    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ cooked }) => cooked).join("0")),
    };
  },
};
