package cs1labs.compiler;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WildcardTree;
import cs1labs.wire.Message;

/** Types as they are written, in the terms of `ValueType` in outline.ts. */
final class ValueTypes {
  private ValueTypes() {}

  /** Null for a type whose values cannot be passed. */
  static Object of(Tree type) {
    if (type instanceof ArrayTypeTree array) return holding(array.getType(), false);
    if (type instanceof WildcardTree wildcard) return of(wildcard.getBound());
    return switch (Outliner.simpleName(type)) {
      case "int", "Integer", "short", "Short", "byte", "Byte" -> "int";
      case "long", "Long" -> "long";
      case "float", "Float" -> "float";
      case "double", "Double" -> "double";
      case "BigInteger" -> "bigint";
      case "boolean", "Boolean" -> "boolean";
      case "char", "Character" -> "char";
      case "String", "CharSequence", "StringBuilder" -> "string";
      case "void" -> "void";
      case "List", "ArrayList", "LinkedList", "Vector", "Collection", "Iterable" ->
          type instanceof ParameterizedTypeTree list && list.getTypeArguments().size() == 1
              ? holding(list.getTypeArguments().get(0), true)
              : null;
      default -> null;
    };
  }

  private static Message holding(Tree itemType, boolean growable) {
    Object item = of(itemType);
    return item == null ? null : Message.of("item", item, "growable", growable);
  }
}
