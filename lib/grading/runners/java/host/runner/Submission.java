package cs1labs.runner;

import cs1labs.wire.Library;
import cs1labs.wire.Message;
import java.util.ArrayList;
import java.util.List;

/** What the compiler made of the submission, and the files that came with it. */
final class Submission {
  /** The methods that may be meant, the likeliest first, and the classes of the files in play. */
  record Entry(Build build, List<Message> methods, List<String> related) {}

  final Scratch scratch;
  private final List<Build> builds = new ArrayList<>();
  private final Message files;

  Submission(Message load) {
    Message compiled = Message.parse(load.text("compiled"));
    Library library = new Library(load.messages("libraries"));
    scratch = new Scratch(load.messages("data"));
    for (Message build : compiled.messages("builds"))
      builds.add(new Build(build, library, scratch));
    files = compiled.message("files");
  }

  /**
   * Of several `main` methods, a usual one in the class that the file is named for. Null if none.
   */
  Entry main(String path) {
    Message file = files.message(path);
    if (file == null) return null;
    Message best = null;
    for (Message method : file.messages("methods")) {
      if (method.flag("isMain") && (best == null || merit(method) > merit(best))) best = method;
    }
    return best == null ? null : entry(file, List.of(best));
  }

  private static int merit(Message main) {
    return 2 * main.list("parameters").size() + (main.flag("inFileClass") ? 1 : 0);
  }

  /** The overloads that begin on a function's line. Null if there are none. */
  Entry function(Message ref) {
    Message file = files.message(ref.text("file"));
    if (file == null) return null;
    List<Message> found = new ArrayList<>();
    for (Message method : file.messages("methods")) {
      if (method.text("name").equals(ref.text("name"))
          && method.number("line") == ref.number("line")) {
        found.add(method);
      }
    }
    return found.isEmpty() ? null : entry(file, found);
  }

  private Entry entry(Message file, List<Message> methods) {
    return new Entry(builds.get((int) file.number("build")), methods, file.list("related"));
  }
}
