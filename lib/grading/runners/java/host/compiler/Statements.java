package cs1labs.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import cs1labs.wire.Message;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lists the statements that begin a line, each with the line of what holds it. A visit is given the
 * line of what holds the nearest statement.
 */
final class Statements extends TreeScanner<Void, Integer> {
  private final SourceFile file;
  private final Map<Integer, Message> byLine = new TreeMap<>();

  private Statements(SourceFile file) {
    this.file = file;
  }

  static Collection<Message> of(SourceFile file) {
    Statements statements = new Statements(file);
    statements.holdAll(file.tree.getTypeDecls(), null);
    return statements.byLine.values();
  }

  private void note(int offset, Integer parent, boolean isLabel) {
    if (offset < 0) return;
    int before = offset - 1;
    while (before >= 0 && (file.text.charAt(before) == ' ' || file.text.charAt(before) == '\t'))
      before--;
    if (before >= 0 && file.text.charAt(before) != '\n') return;
    Message statement = Message.of("line", file.lineAt(offset), "parentLine", parent);
    if (isLabel) statement.put("label", true);
    byLine.putIfAbsent(file.lineAt(offset), statement);
  }

  private void holdAll(List<? extends Tree> nodes, Integer parent) {
    for (Tree node : nodes) hold(node, parent);
  }

  private void hold(Tree node, Integer parent) {
    if (node instanceof LabeledStatementTree labeled) {
      hold(labeled.getStatement(), parent);
    } else if (node instanceof BlockTree block) {
      holdAll(block.getStatements(), file.line(block));
    } else if (node instanceof ClassTree type && file.end(type) < 0) {
      // The class that the compiler makes up round a file of bare methods.
      holdAll(type.getMembers(), parent);
    } else if (!(node instanceof EmptyStatementTree)) {
      note(file.start(node), parent, node instanceof CaseTree);
      scan(node, parent);
    }
  }

  /** The braces of a body belong to the construct, and add no level of their own. */
  private Void holdBody(Tree body, int parent) {
    if (body instanceof BlockTree block) holdAll(block.getStatements(), parent);
    else if (body != null) hold(body, parent);
    return null;
  }

  private int tokenAfter(Tree node) {
    return Comments.nextToken(file.text, file.end(node));
  }

  @Override
  public Void visitClass(ClassTree node, Integer parent) {
    int line = file.line(node);
    for (Tree member : node.getMembers()) {
      // A record's components are part of its heading.
      if (file.end(member) >= 0) hold(member, line);
    }
    return null;
  }

  @Override
  public Void visitNewClass(NewClassTree node, Integer parent) {
    scan(node.getArguments(), parent);
    if (node.getClassBody() != null) holdAll(node.getClassBody().getMembers(), file.line(node));
    return null;
  }

  @Override
  public Void visitMethod(MethodTree node, Integer parent) {
    return holdBody(node.getBody(), file.line(node));
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree node, Integer parent) {
    if (node.getBody() instanceof BlockTree body) return holdBody(body, file.line(node));
    return scan(node.getBody(), parent);
  }

  @Override
  public Void visitIf(IfTree node, Integer parent) {
    holdBody(node.getThenStatement(), file.line(node));
    Tree otherwise = node.getElseStatement();
    if (otherwise == null) return null;
    int keyword = tokenAfter(node.getThenStatement());
    if (otherwise instanceof IfTree && file.line(otherwise) == file.lineAt(keyword)) {
      note(keyword, parent, false);
      return scan(otherwise, parent);
    }
    // An `if` on the line below its `else` may stand level with it or be indented.
    if (otherwise instanceof IfTree) return scan(otherwise, parent);
    return holdBody(otherwise, file.lineAt(keyword));
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree node, Integer parent) {
    return holdBody(node.getStatement(), file.line(node));
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree node, Integer parent) {
    return holdBody(node.getStatement(), file.line(node));
  }

  @Override
  public Void visitForLoop(ForLoopTree node, Integer parent) {
    return holdBody(node.getStatement(), file.line(node));
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree node, Integer parent) {
    return holdBody(node.getStatement(), file.line(node));
  }

  @Override
  public Void visitSynchronized(SynchronizedTree node, Integer parent) {
    return holdBody(node.getBlock(), file.line(node));
  }

  @Override
  public Void visitTry(TryTree node, Integer parent) {
    Tree last = node.getBlock();
    holdBody(last, file.line(node));
    for (CatchTree handler : node.getCatches()) {
      holdBody(handler.getBlock(), file.line(handler));
      last = handler;
    }
    return holdBody(node.getFinallyBlock(), file.lineAt(tokenAfter(last)));
  }

  @Override
  public Void visitSwitch(SwitchTree node, Integer parent) {
    holdAll(node.getCases(), file.line(node));
    return null;
  }

  @Override
  public Void visitSwitchExpression(SwitchExpressionTree node, Integer parent) {
    holdAll(node.getCases(), file.line(node));
    return null;
  }

  @Override
  public Void visitCase(CaseTree node, Integer parent) {
    if (node.getStatements() == null) return holdBody(node.getBody(), file.line(node));
    for (Tree statement : node.getStatements()) {
      boolean bracesOnLabel = file.line(statement) == file.line(node);
      if (bracesOnLabel) holdBody(statement, file.line(node));
      else hold(statement, file.line(node));
    }
    return null;
  }
}
