package cs1labs.compiler;

import cs1labs.wire.Library;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out which files each file uses, whatever their names and folders. */
final class Linker {
  private final List<SourceFile> files;
  private final Library library;
  private final Map<String, List<SourceFile>> bySimpleName = new HashMap<>();

  /** Packages that keep a file from a class that it plainly means, such as the course's `In`. */
  private final Set<String> inTheWay = new HashSet<>();

  private Linker(List<SourceFile> files, Library library) {
    this.files = files;
    this.library = library;
  }

  /** Fills in `uses` and `flattened`. */
  static void link(List<SourceFile> files, Library library) {
    new Linker(files, library).link();
  }

  private void link() {
    for (SourceFile file : files) {
      for (String type : file.declarations.topLevelTypes) {
        bySimpleName.computeIfAbsent(type, name -> new ArrayList<>()).add(file);
      }
    }
    for (SourceFile file : files) {
      for (String name : file.declarations.foreignNames()) linkSimple(file, name);
      for (String name : file.declarations.qualified) linkQualified(file, name);
    }
    for (SourceFile file : files) file.flattened = inTheWay.contains(file.writtenPackage());
  }

  private void linkSimple(SourceFile file, String name) {
    Set<String> imports = file.declarations.imports;
    List<SourceFile> all = bySimpleName.getOrDefault(name, List.of());
    if (all.isEmpty() && !library.has(name)) return;
    for (String imported : imports) if (imported.endsWith("." + name)) return;
    List<SourceFile> visible = new ArrayList<>();
    for (SourceFile other : all) {
      String home = other.writtenPackage();
      if (home.equals(file.writtenPackage()) || imports.contains(home + ".*")) visible.add(other);
    }
    // An old exercise called Math, in another folder, was never compiled with this file.
    if (isImportedWholesale(name, imports)
        && visible.removeIf(other -> isStranger(file, other))
        && visible.isEmpty()) file.fromJdk.add(name);
    if (visible.isEmpty()) {
      if (isImportedWholesale(name, imports)) return;
      for (SourceFile other : all) {
        // Between two named packages, a forgotten import is the student's error.
        boolean mayMove =
            other.writtenPackage().isEmpty()
                || file.writtenPackage().isEmpty() && file.folder().equals(other.folder());
        if (mayMove) visible.add(other);
      }
      if (visible.isEmpty() && !library.has(name)) return;
      inTheWay.add(file.writtenPackage());
      if (!visible.isEmpty()) inTheWay.add(best(file, name, visible).writtenPackage());
    }
    if (!visible.isEmpty()) file.uses.add(best(file, name, visible));
  }

  private static boolean isStranger(SourceFile file, SourceFile other) {
    return other.handedIn
        && other.writtenPackage().equals(file.writtenPackage())
        && !other.folder().equals(file.folder());
  }

  private boolean isImportedWholesale(String name, Set<String> imports) {
    for (String imported : imports) {
      if (!imported.endsWith("*")) continue;
      String full = imported.substring(0, imported.length() - 1) + name;
      if (library.has(full) || Library.isInJdk(full)) return true;
    }
    return Library.isInJdk("java.lang." + name);
  }

  private void linkQualified(SourceFile file, String name) {
    int dot = name.lastIndexOf('.');
    if (dot < 0) return;
    String simple = name.substring(dot + 1);
    List<SourceFile> fitting = new ArrayList<>();
    for (SourceFile other :
        simple.equals("*") ? files : bySimpleName.getOrDefault(simple, List.of())) {
      if (other.writtenPackage().equals(name.substring(0, dot))) fitting.add(other);
    }
    if (fitting.isEmpty() || fitting.contains(file)) return;
    // A package must have a member for its import to compile.
    boolean needed = !simple.equals("*") || fitting.stream().noneMatch(file.uses::contains);
    if (needed) file.uses.add(best(file, simple, fitting));
  }

  /** Of several files that declare a class, the one that the student most likely meant. */
  private static SourceFile best(SourceFile user, String name, List<SourceFile> candidates) {
    SourceFile best = null;
    int most = -1;
    for (SourceFile file : candidates) {
      int merit =
          (file.handedIn ? 8 : 0)
              + (file.folder().equals(user.folder()) ? 4 : 0)
              + (file.stem().equals(name) ? 2 : 0)
              + (file.declarations.hasMain ? 0 : 1);
      if (merit > most) {
        best = file;
        most = merit;
      }
    }
    return best;
  }
}
