package cs1labs.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import cs1labs.wire.Message;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One source file, and all that is learnt about it on the way to class files. */
final class SourceFile {
  private static final int MAX_ERRORS = 5;

  final String path;
  final String text;

  /** False for the course's own files. */
  final boolean handedIn;

  /** Of its classes that have a `main`, the one to start. Null leaves that to the runner. */
  final String start;

  CompilationUnitTree tree;
  SourcePositions positions;
  boolean parses = true;
  Declarations declarations;

  /** Whether its `package` line is disregarded. */
  boolean flattened;

  final Set<SourceFile> uses = new LinkedHashSet<>();

  /** The JDK's classes that it means, though another folder has a class of the same name. */
  final Set<String> fromJdk = new LinkedHashSet<>();

  final List<Message> errors = new ArrayList<>();
  final Set<String> missing = new LinkedHashSet<>();

  /** Why only a newer JDK can say whether it compiles. Null if this one can. */
  String doubt;

  private String code;

  SourceFile(Message source, boolean handedIn) {
    this.path = source.text("path");
    this.text = source.text("text");
    this.handedIn = handedIn;
    this.start = source.text("start");
  }

  /** The text, with spaces in place of its comments, strings and characters. */
  String code() {
    if (code == null) code = Comments.blanked(text);
    return code;
  }

  String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** The class that its name promises: `Nim` for `Nim (1).java`. */
  String stem() {
    String name = fileName();
    int end = 0;
    while (end < name.length() && Character.isJavaIdentifierPart(name.charAt(end))) end++;
    boolean valid = end > 0 && Character.isJavaIdentifierStart(name.charAt(0));
    return (valid ? "" : "_") + name.substring(0, end);
  }

  /** Whether it only describes a module or package, as the files that an IDE adds do. */
  boolean isDescriptor() {
    return fileName().equals("module-info.java") || fileName().equals("package-info.java");
  }

  String writtenPackage() {
    return tree.getPackageName() == null ? "" : tree.getPackageName().toString();
  }

  String binaryName(String nested) {
    return flattened || writtenPackage().isEmpty() ? nested : writtenPackage() + "." + nested;
  }

  int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  /** Negative for a node that the parser made up. */
  int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  int lineAt(int offset) {
    return (int) tree.getLineMap().getLineNumber(Math.max(0, Math.min(offset, text.length())));
  }

  int line(Tree node) {
    return lineAt(start(node));
  }

  void addError(long line, String message) {
    if (errors.size() == MAX_ERRORS) return;
    Message error = Message.of("file", path, "line", Math.max(1, line), "message", message);
    if (!errors.contains(error)) errors.add(error);
  }

  /** This file, then all that it uses, however indirectly. */
  Set<SourceFile> closure() {
    List<SourceFile> queue = new ArrayList<>(List.of(this));
    Set<SourceFile> found = new LinkedHashSet<>(queue);
    for (int i = 0; i < queue.size(); i++) {
      for (SourceFile used : queue.get(i).uses) if (found.add(used)) queue.add(used);
    }
    return found;
  }

  boolean isBroken() {
    return !errors.isEmpty() || !missing.isEmpty() || doubt != null;
  }

  boolean canRun() {
    for (SourceFile file : closure()) if (file.isBroken()) return false;
    return true;
  }
}
