package cs1labs.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Makes the text that is compiled, with every statement on its own line still. A tick at the head
 * of each loop and method lets the runner stop code that will not stop by itself.
 */
final class Rewriter extends TreeScanner<Void, Void> {
  static final String TICK = "cs1labs.runner.Tick";

  private final SourceFile file;
  private final Map<Integer, String> insertions = new TreeMap<>();

  private Rewriter(SourceFile file) {
    this.file = file;
  }

  /** The student's text, less the `package` lines and imports of the given packages. */
  static String plain(SourceFile file, Set<String> flattened) {
    char[] text = file.text.toCharArray();
    if (file.flattened && file.tree.getPackage() != null) blank(text, file, file.tree.getPackage());
    for (ImportTree node : file.tree.getImports()) {
      String name = Declarations.dotted(node.getQualifiedIdentifier());
      int dot = name == null ? -1 : name.lastIndexOf('.');
      if (dot > 0 && flattened.contains(name.substring(0, dot))) blank(text, file, node);
    }
    return new String(text);
  }

  private static void blank(char[] text, SourceFile file, Tree node) {
    for (int i = file.start(node); i < file.end(node); i++) if (text[i] != '\n') text[i] = ' ';
  }

  /** The same, with ticks. */
  static String ticking(SourceFile file, Set<String> flattened) {
    Rewriter rewriter = new Rewriter(file);
    rewriter.scan(file.tree, null);
    String text = plain(file, flattened);
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, String> insertion : rewriter.insertions.entrySet()) {
      result.append(text, done, insertion.getKey()).append(insertion.getValue());
      done = insertion.getKey();
    }
    return result.append(text, done, text.length()).toString();
  }

  private void insert(int offset, String text) {
    insertions.put(offset, insertions.getOrDefault(offset, "") + text);
  }

  private void tick(Tree loop, Tree body) {
    insert(file.start(body), "{" + TICK + ".loop(" + file.line(loop) + ");");
    insert(file.end(body), "}");
  }

  @Override
  public Void visitMethod(MethodTree node, Void unused) {
    BlockTree body = node.getBody();
    if (body == null) return null;
    if (node.getReturnType() != null) insert(file.start(body) + 1, TICK + ".call();");
    else insert(afterDelegation(body), TICK + ".built(this);");
    return super.visitMethod(node, unused);
  }

  /** Where a constructor may first use `this`: after its `this(...)` or `super(...)`, if any. */
  private int afterDelegation(BlockTree body) {
    for (Tree statement : body.getStatements()) {
      if (statement instanceof ExpressionStatementTree simple
          && simple.getExpression() instanceof MethodInvocationTree call
          && call.getMethodSelect().toString().matches("this|(.*\\.)?super")) {
        return file.end(statement);
      }
    }
    return file.start(body) + 1;
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree node, Void unused) {
    tick(node, node.getStatement());
    return super.visitWhileLoop(node, unused);
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree node, Void unused) {
    tick(node, node.getStatement());
    return super.visitDoWhileLoop(node, unused);
  }

  @Override
  public Void visitForLoop(ForLoopTree node, Void unused) {
    tick(node, node.getStatement());
    return super.visitForLoop(node, unused);
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree node, Void unused) {
    tick(node, node.getStatement());
    return super.visitEnhancedForLoop(node, unused);
  }
}
