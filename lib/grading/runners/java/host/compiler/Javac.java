package cs1labs.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import cs1labs.wire.Library;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One use of the JDK's compiler, wholly in memory. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** Shared, because it remembers what the JDK holds. */
  private static final JavaFileManager JDK =
      COMPILER.getStandardFileManager(null, Locale.ROOT, null);

  /** Inline concatenation spares each new class loader a costly bootstrap. */
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-g:source,lines,vars",
          "-Xlint:none",
          "-nowarn",
          "-XDstringConcat=inline",
          "-Xmaxerrs",
          "1000");

  /** One of the compiler's errors. */
  record Problem(SourceFile file, Diagnostic<?> diagnostic) {}

  final List<Problem> problems = new ArrayList<>();
  final Map<String, byte[]> classes = new HashMap<>();
  private final Library library;

  Javac(Library library) {
    super(JDK);
    this.library = library;
  }

  /** Gives each file its syntax tree. */
  void parse(List<SourceFile> files) throws IOException {
    if (files.isEmpty()) return;
    JavacTask task = task(files, file -> file.text);
    Iterator<SourceFile> each = files.iterator();
    for (CompilationUnitTree tree : task.parse()) {
      SourceFile file = each.next();
      file.tree = tree;
      file.positions = Trees.instance(task).getSourcePositions();
    }
  }

  /** Whether the files compile, given the text that stands for each. */
  boolean compile(Collection<SourceFile> files, Function<SourceFile, String> text) {
    return task(files, text).call();
  }

  private JavacTask task(Collection<SourceFile> files, Function<SourceFile, String> text) {
    List<Input> inputs = new ArrayList<>();
    for (SourceFile file : files) inputs.add(new Input(inputs.size(), file, text.apply(file)));
    return (JavacTask)
        COMPILER.getTask(Writer.nullWriter(), this, this::note, OPTIONS, null, inputs);
  }

  private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
    if (diagnostic.getSource() instanceof Input input)
      problems.add(new Problem(input.file, diagnostic));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH)
      return super.list(location, packageName, kinds, recurse);
    List<JavaFileObject> found = new ArrayList<>();
    for (String name : library.classes.keySet()) {
      boolean inside =
          name.startsWith(packageName)
              && Math.max(0, name.lastIndexOf('.')) == packageName.length();
      if (inside) found.add(new ClassFile(name));
    }
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFile own ? own.binaryName : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new ClassFile(name);
  }

  private static final class Input extends SimpleJavaFileObject {
    private final SourceFile file;
    private final String text;

    Input(int index, SourceFile file, String text) {
      super(
          URI.create("source:/" + index + "/" + file.stem().replaceAll("\\W", "_") + ".java"),
          Kind.SOURCE);
      this.file = file;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private final class ClassFile extends SimpleJavaFileObject {
    private final String binaryName;

    ClassFile(String binaryName) {
      super(URI.create("class:/library.class"), Kind.CLASS);
      this.binaryName = binaryName;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(library.classes.get(binaryName));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          classes.put(binaryName, toByteArray());
        }
      };
    }
  }
}
