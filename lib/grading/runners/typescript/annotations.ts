/** Type annotations, in the outline's terms. */

import type { Function as FunctionNode, Node } from "@babel/types";
import type { ScalarType, ValueType } from "../outline.ts";
import { nameOf } from "./syntax.ts";

const SCALARS: Partial<Record<Node["type"], ScalarType>> = {
  TSNumberKeyword: "number",
  NumericLiteral: "number",
  TSBigIntKeyword: "bigint",
  TSBooleanKeyword: "boolean",
  BooleanLiteral: "boolean",
  TSStringKeyword: "string",
  StringLiteral: "string",
};

const arrayOf = (item: ValueType | undefined): ValueType | undefined =>
  item && { item, growable: false };

/** The one type that they all have, as in `"C" | "F"` or `[number, number]`. */
function commonType(nodes: Node[]): ValueType | undefined {
  const types = nodes.map(typeOf);
  return new Set(types.map((type) => JSON.stringify(type))).size === 1 ? types[0] : undefined;
}

function typeOf(node: Node | null | undefined): ValueType | undefined {
  switch (node?.type) {
    case undefined:
      return undefined;
    case "TSTypeAnnotation":
    case "TSParenthesizedType":
    case "TSTypeOperator":
      return typeOf(node.typeAnnotation);
    case "TSLiteralType":
      return typeOf(node.literal);
    case "TSUnionType":
      return commonType(node.types.filter(({ type }) => !/^TS(?:Null|Undefined)/.test(type)));
    case "TSArrayType":
      return arrayOf(typeOf(node.elementType));
    case "TSTupleType":
      return arrayOf(commonType(node.elementTypes));
    case "TSTypeReference": {
      const isArray = /^(?:Readonly)?Array$/.test(nameOf(node.typeName) ?? "");
      return isArray ? arrayOf(typeOf(node.typeParameters?.params[0])) : undefined;
    }
    default:
      return SCALARS[node!.type];
  }
}

/** The type that is written, or else that of the default. */
export function typeOfParameter(node: Node): ValueType | undefined {
  if (node.type === "AssignmentPattern") return typeOfParameter(node.left) ?? typeOf(node.right);
  return "typeAnnotation" in node ? typeOf(node.typeAnnotation) : undefined;
}

export function returnTypeOf({ returnType }: FunctionNode): ValueType | "void" | undefined {
  if (returnType?.type !== "TSTypeAnnotation") return undefined;
  return returnType.typeAnnotation.type === "TSVoidKeyword" ? "void" : typeOf(returnType);
}
