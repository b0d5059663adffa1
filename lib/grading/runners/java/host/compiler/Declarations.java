package cs1labs.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** The names that a file declares and mentions, from which its ties to other files follow. */
final class Declarations extends TreeScanner<Void, Void> {
  final Set<String> topLevelTypes = new LinkedHashSet<>();
  final Set<String> types = new HashSet<>();
  final Set<String> variables = new HashSet<>();

  /** As written: `java.util.Scanner`, `structure5.*`. */
  final Set<String> imports = new HashSet<>();

  /** Every dotted name and each start of one, in imports too. */
  final Set<String> qualified = new LinkedHashSet<>();

  boolean hasMain;

  private final Set<String> identifiers = new LinkedHashSet<>();

  /** Names that a variable has as its type, or that follow `new`. */
  final Set<String> surelyTypes = new HashSet<>();

  Declarations(SourceFile file) {
    for (Tree node : file.tree.getTypeDecls()) {
      if (node instanceof ClassTree type) topLevelTypes.add(type.getSimpleName().toString());
    }
    if (!file.parses) topLevelTypes.add(file.stem());
    scan(file.tree, null);
  }

  /** The simple names that may stand for a class from elsewhere. */
  Set<String> foreignNames() {
    Set<String> names = new LinkedHashSet<>();
    for (String name : identifiers) {
      if (types.contains(name)) continue;
      if (surelyTypes.contains(name) || !variables.contains(name)) names.add(name);
    }
    return names;
  }

  /** `a.b.c` for such a chain of names; null for any other expression. */
  static String dotted(Tree node) {
    if (node instanceof IdentifierTree name) return name.getName().toString();
    if (!(node instanceof MemberSelectTree select)) return null;
    String start = dotted(select.getExpression());
    return start == null ? null : start + "." + select.getIdentifier();
  }

  @Override
  public Void visitPackage(PackageTree node, Void unused) {
    return null;
  }

  @Override
  public Void visitImport(ImportTree node, Void unused) {
    String name = dotted(node.getQualifiedIdentifier());
    if (name == null) return null;
    imports.add(name);
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      qualified.add(name.substring(0, end));
    }
    return null;
  }

  @Override
  public Void visitClass(ClassTree node, Void unused) {
    types.add(node.getSimpleName().toString());
    return super.visitClass(node, unused);
  }

  @Override
  public Void visitTypeParameter(TypeParameterTree node, Void unused) {
    types.add(node.getName().toString());
    return super.visitTypeParameter(node, unused);
  }

  @Override
  public Void visitMethod(MethodTree node, Void unused) {
    hasMain |= node.getName().contentEquals("main");
    return super.visitMethod(node, unused);
  }

  @Override
  public Void visitVariable(VariableTree node, Void unused) {
    variables.add(node.getName().toString());
    surelyTypes.add(dotted(node.getType()));
    return super.visitVariable(node, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree node, Void unused) {
    surelyTypes.add(dotted(node.getIdentifier()));
    return super.visitNewClass(node, unused);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
    if (node.getMethodSelect() instanceof MemberSelectTree select) {
      scan(select.getExpression(), unused);
    }
    return scan(node.getArguments(), unused);
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree node, Void unused) {
    String name = dotted(node);
    if (name != null) qualified.add(name);
    return super.visitMemberSelect(node, unused);
  }

  @Override
  public Void visitIdentifier(IdentifierTree node, Void unused) {
    identifiers.add(node.getName().toString());
    return null;
  }
}
