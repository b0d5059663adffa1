package cs1labs.compiler;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import cs1labs.wire.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Describes a file as `FileOutline` in outline.ts asks. */
final class Outliner extends TreePathScanner<Void, Void> {
  /** The types of parameter that the runner fills in: see `Supplies`. */
  private static final Set<String> SUPPLIED =
      Set.of(
          "Scanner",
          "BufferedReader",
          "Random",
          "SecureRandom",
          "PrintStream",
          "InputStream",
          "Console");

  private static final Set<Modifier> VISIBILITIES =
      Set.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE);

  /** How the runner finds each method in the compiled classes. */
  final List<Message> methods = new ArrayList<>();

  private final SourceFile file;
  private final List<Message> functions = new ArrayList<>();
  private final List<Message> types = new ArrayList<>();
  private final List<Message> names = new ArrayList<>();
  private final Set<String> topLevelCalls = new LinkedHashSet<>();
  private Set<String> calls = topLevelCalls;
  private Set<String> mentions = new LinkedHashSet<>();
  private boolean isProgram;

  Outliner(SourceFile file) {
    this.file = file;
  }

  Message outline() {
    boolean readable = file.parses && !file.isDescriptor();
    if (readable) scan(file.tree, null);
    return Message.of(
        "path",
        file.path,
        "isProgram",
        isProgram || !file.parses && file.declarations.hasMain,
        "functions",
        functions,
        "topLevelCalls",
        topLevelCalls,
        "types",
        types,
        "names",
        names,
        "comments",
        readable ? Comments.of(file) : List.of(),
        "statements",
        readable ? Statements.of(file) : List.of());
  }

  static String simpleName(Tree node) {
    if (node instanceof ParameterizedTypeTree generic) return simpleName(generic.getType());
    if (node instanceof ArrayTypeTree array) return simpleName(array.getType()) + "[]";
    if (node instanceof MemberSelectTree select) return select.getIdentifier().toString();
    if (node instanceof IdentifierTree name) return name.getName().toString();
    return String.valueOf(node);
  }

  /** `Outer$Inner` for a top-level or member class; null for a local or anonymous one. */
  private static String nestedName(TreePath path) {
    if (!(path.getLeaf() instanceof ClassTree type)) return null;
    if (path.getParentPath().getParentPath() == null) return type.getSimpleName().toString();
    String outer = nestedName(path.getParentPath());
    return outer == null ? null : outer + "$" + type.getSimpleName();
  }

  /** The line of a declaration itself, below any annotations. */
  private int lineOf(Tree declaration, Tree modifiers) {
    int end = file.end(modifiers);
    return end < 0 ? file.line(declaration) : file.lineAt(Comments.nextToken(file.text, end));
  }

  @Override
  public Void visitClass(ClassTree node, Void unused) {
    if (node.getSimpleName().length() == 0) return super.visitClass(node, unused);
    boolean isInterface =
        node.getKind() == Tree.Kind.INTERFACE || node.getKind() == Tree.Kind.ANNOTATION_TYPE;
    List<String> supertypes = new ArrayList<>();
    if (node.getExtendsClause() != null) supertypes.add(simpleName(node.getExtendsClause()));
    for (Tree supertype : node.getImplementsClause()) supertypes.add(simpleName(supertype));
    List<Message> own = new ArrayList<>();
    List<Message> fields = new ArrayList<>();
    for (Tree member : node.getMembers()) {
      if (member instanceof MethodTree method && method.getReturnType() != null) {
        own.add(
            Message.of(
                "name", method.getName().toString(),
                "parameters", method.getParameters().size(),
                "line", lineOf(method, method.getModifiers())));
      } else if (member instanceof VariableTree field) {
        // The parser itself marks enum constants public and a record's components private.
        boolean stated =
            isInterface || !Collections.disjoint(field.getModifiers().getFlags(), VISIBILITIES);
        fields.add(
            Message.of(
                "name", field.getName().toString(),
                "line", lineOf(field, field.getModifiers()),
                "statesVisibility", stated));
      }
    }
    types.add(
        Message.of(
            "name",
            node.getSimpleName().toString(),
            "kind",
            isInterface ? "interface" : "class",
            "line",
            lineOf(node, node.getModifiers()),
            "supertypes",
            supertypes,
            "methods",
            own,
            "fields",
            fields));
    return super.visitClass(node, unused);
  }

  @Override
  public Void visitMethod(MethodTree node, Void unused) {
    TreePath holder = getCurrentPath().getParentPath();
    String owner = ((ClassTree) holder.getLeaf()).getSimpleName().toString();
    boolean isConstructor = node.getReturnType() == null;
    String name = isConstructor ? owner : node.getName().toString();
    int line = lineOf(node, node.getModifiers());
    if (!isConstructor) names.add(Message.of("name", name, "line", line, "role", "function"));
    String nested = nestedName(holder);
    if (nested == null || node.getBody() == null) return super.visitMethod(node, unused);

    calls = new LinkedHashSet<>();
    mentions = new LinkedHashSet<>();
    super.visitMethod(node, unused);
    List<Message> parameters = new ArrayList<>();
    List<String> parameterTypes = new ArrayList<>();
    for (VariableTree parameter : node.getParameters()) {
      String type = simpleName(parameter.getType());
      parameterTypes.add(type);
      Message described =
          Message.of("name", parameter.getName().toString(), "optional", SUPPLIED.contains(type));
      Object valueType = ValueTypes.of(parameter.getType());
      if (valueType != null) described.put("type", valueType);
      parameters.add(described);
    }
    Message function =
        Message.of(
            "name",
            name,
            "owner",
            owner,
            "line",
            line,
            "endLine",
            file.lineAt(file.end(node) - 1),
            "parameters",
            parameters,
            "calls",
            calls);
    Object returns = isConstructor ? null : ValueTypes.of(node.getReturnType());
    if (returns != null) function.put("returns", returns);
    if (node.getModifiers().getFlags().contains(Modifier.PRIVATE)) function.put("isPrivate", true);
    functions.add(function);
    calls = topLevelCalls;
    if (isConstructor) return null;

    boolean takesArguments = parameterTypes.equals(List.of("String[]"));
    boolean isMain = name.equals("main") && (takesArguments || parameterTypes.isEmpty());
    isProgram |= isMain;
    methods.add(
        Message.of(
            "name",
            name,
            "line",
            line,
            "class",
            file.binaryName(nested),
            "parameters",
            parameterTypes,
            "isMain",
            isMain,
            "inFileClass",
            nested.equalsIgnoreCase(file.stem()),
            "readsArguments",
            takesArguments && mentions.contains(parameters.get(0).text("name"))));
    return null;
  }

  @Override
  public Void visitVariable(VariableTree node, Void unused) {
    Tree holder = getCurrentPath().getParentPath().getLeaf();
    String role = "variable";
    if (holder instanceof ClassTree) role = "field";
    else if (holder instanceof MethodTree) role = "parameter";
    else if (holder instanceof ForLoopTree || holder instanceof EnhancedForLoopTree)
      role = "loop-index";
    else if (holder instanceof CatchTree) role = "caught";
    else if (holder instanceof LambdaExpressionTree) role = "lambda";
    if (node.getName().length() > 0) {
      int line = lineOf(node, node.getModifiers());
      names.add(Message.of("name", node.getName().toString(), "line", line, "role", role));
    }
    return super.visitVariable(node, unused);
  }

  @Override
  public Void visitIdentifier(IdentifierTree node, Void unused) {
    mentions.add(node.getName().toString());
    return null;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
    calls.add(simpleName(node.getMethodSelect()));
    return super.visitMethodInvocation(node, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree node, Void unused) {
    // The parser writes an enum constant as a `new` that is not in the text.
    if (file.end(node.getIdentifier()) >= 0) calls.add(simpleName(node.getIdentifier()));
    return super.visitNewClass(node, unused);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree node, Void unused) {
    boolean constructs = node.getMode() == MemberReferenceTree.ReferenceMode.NEW;
    calls.add(constructs ? simpleName(node.getQualifierExpression()) : node.getName().toString());
    return super.visitMemberReference(node, unused);
  }
}
