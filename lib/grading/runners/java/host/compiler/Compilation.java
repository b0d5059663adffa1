package cs1labs.compiler;

import cs1labs.wire.Library;
import cs1labs.wire.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns one submission into outlines, and into builds: sets of classes that can be loaded together.
 */
final class Compilation {
  private final List<SourceFile> files = new ArrayList<>();
  private final List<SourceFile> handedIn = new ArrayList<>();
  private final Library library;
  private final Set<String> flattened = new HashSet<>();
  private final List<Message> builds = new ArrayList<>();
  private final Map<SourceFile, Integer> buildOf = new HashMap<>();

  Compilation(Message request) throws IOException {
    for (Message source : request.messages("sources")) handedIn.add(new SourceFile(source, true));
    files.addAll(handedIn);
    for (Message source : request.messages("support")) files.add(new SourceFile(source, false));
    files.removeIf(SourceFile::isDescriptor);
    library = new Library(request.messages("libraries"));
    try (InputStream tick =
        getClass().getResourceAsStream("/" + Rewriter.TICK.replace('.', '/') + ".class")) {
      library.classes.put(Rewriter.TICK, tick.readAllBytes());
    }
  }

  /** The outlines, and what the runner needs to load the classes, as JSON that it alone reads. */
  Message run() throws IOException {
    parse();
    Linker.link(files, library);
    for (SourceFile file : files) if (file.flattened) flattened.add(file.writtenPackage());
    for (List<SourceFile> roots; !(roots = nextRoots()).isEmpty(); ) build(roots);
    List<Message> outlines = new ArrayList<>();
    Message entries = new Message();
    for (SourceFile file : handedIn) {
      Outliner outliner = new Outliner(file);
      Message outline = outliner.outline();
      addStanding(file, outline);
      outlines.add(outline);
      if (!buildOf.containsKey(file)) continue;
      List<String> related = new ArrayList<>();
      for (SourceFile used : file.closure()) {
        if (used.handedIn)
          for (String type : used.declarations.topLevelTypes) related.add(used.binaryName(type));
      }
      List<Message> methods = new ArrayList<>(outliner.methods);
      if (file.start != null) methods.removeIf(method -> isOtherMain(method, file.start));
      entries.put(
          file.path,
          Message.of("build", buildOf.get(file), "methods", methods, "related", related));
    }
    String compiled = Message.of("builds", builds, "files", entries).toJson();
    return Message.of("outlines", outlines, "compiled", compiled);
  }

  private static boolean isOtherMain(Message method, String start) {
    return method.flag("isMain") && !method.text("class").replaceAll(".*[.$]", "").equals(start);
  }

  private void parse() throws IOException {
    Javac javac = new Javac(library);
    javac.parse(files);
    for (Javac.Problem problem : javac.problems) problem.file().parses = false;
    for (SourceFile file : files) file.declarations = new Declarations(file);
    for (Javac.Problem problem : javac.problems) Blame.assign(problem, files);
  }

  /** As many of the files still to be built as can be compiled together: no class twice. */
  private List<SourceFile> nextRoots() {
    List<SourceFile> roots = new ArrayList<>();
    for (SourceFile file : files) {
      if (!file.handedIn || buildOf.containsKey(file) || !file.canRun()) continue;
      roots.add(file);
      if (roots.size() > 1 && clash(closure(roots))) roots.remove(file);
    }
    return roots;
  }

  private static Set<SourceFile> closure(List<SourceFile> roots) {
    Set<SourceFile> all = new LinkedHashSet<>();
    for (SourceFile root : roots) all.addAll(root.closure());
    return all;
  }

  /** Whether a class is declared twice, or would hide one of the JDK's from a file that means that. */
  private static boolean clash(Collection<SourceFile> group) {
    Map<String, SourceFile> declarers = new HashMap<>();
    for (SourceFile file : group) {
      for (String type : file.declarations.topLevelTypes)
        if (declarers.put(file.binaryName(type), file) != null) return true;
    }
    for (SourceFile file : group) {
      for (String name : file.fromJdk)
        if (declarers.containsKey(file.binaryName(name))) return true;
    }
    return false;
  }

  /** Builds the roots, or else marks at least one file that they need as broken. */
  private void build(List<SourceFile> roots) {
    Set<SourceFile> group = closure(roots);
    Javac javac = new Javac(library);
    if (!javac.compile(group, file -> Rewriter.ticking(file, flattened))) {
      // Errors come from the student's own text. Should that compile after all, it runs without
      // ticks.
      javac = new Javac(library);
      if (!javac.compile(group, file -> Rewriter.plain(file, flattened))) {
        if (javac.problems.isEmpty()) blameSilentFailure(roots);
        for (Javac.Problem problem : javac.problems) Blame.assign(problem, files);
        return;
      }
    }
    Message places = new Message();
    for (SourceFile file : group) {
      if (!file.handedIn || Blame.COURSE_CLASSES.contains(file.stem())) continue;
      for (String type : file.declarations.topLevelTypes)
        places.put(file.binaryName(type), file.path);
    }
    for (SourceFile root : roots) buildOf.put(root, builds.size());
    builds.add(Message.of("classes", javac.classes, "places", places));
  }

  /** The compiler gives up without a message on code that is nested too deeply for it. */
  private void blameSilentFailure(List<SourceFile> roots) {
    if (roots.size() == 1) roots.get(0).addError(1, "the compiler gave up on this file");
    else for (SourceFile root : roots) if (root.canRun()) build(List.of(root));
  }

  /** A file cannot run for the faults of any file that it uses. */
  private static void addStanding(SourceFile file, Message outline) {
    List<Message> errors = new ArrayList<>();
    Set<String> missing = new LinkedHashSet<>();
    String doubt = null;
    for (SourceFile needed : file.parses ? file.closure() : Set.of(file)) {
      missing.addAll(needed.missing);
      if (doubt == null) doubt = needed.doubt;
      if (needed.handedIn) errors.addAll(needed.errors);
      else if (!needed.errors.isEmpty())
        missing.add("a copy of " + needed.fileName() + " that compiles");
    }
    List<String> uses = new ArrayList<>();
    for (SourceFile used : file.uses) if (used.handedIn && used != file) uses.add(used.path);
    // Without its library or its JDK, the compiler's other complaints prove nothing.
    boolean isProved = missing.isEmpty() && doubt == null;
    outline.put("errors", isProved ? errors.subList(0, Math.min(5, errors.size())) : List.of());
    if (doubt != null) outline.put("doubt", doubt);
    outline.put("missing", missing);
    outline.put("uses", uses);
  }
}
