package cs1labs.style;

import cs1labs.wire.Message;
import cs1labs.wire.Tool;
import java.io.File;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.xml.sax.InputSource;

/**
 * Runs the installed checkstyle on one submission after another. It goes through reflection so that
 * the hosts compile where there is no checkstyle.
 */
public final class CheckstyleHost extends Tool {
  private final List<File> files = new ArrayList<>();
  private final List<Message> findings = new ArrayList<>();
  private Object checker;

  public static void main(String[] args) throws InterruptedException {
    new CheckstyleHost().serve();
  }

  @Override
  protected Message handle(Message request) throws Exception {
    if (checker == null) checker = configure(request.text("configuration"));
    files.clear();
    findings.clear();
    Path folder = Files.createTempDirectory("labs-style-");
    try {
      for (String text : request.<String>list("texts")) {
        File file = folder.resolve("Source" + files.size() + ".java").toFile();
        files.add(file);
        Files.write(file.toPath(), text.getBytes("UTF-8"));
      }
      checker.getClass().getMethod("process", List.class).invoke(checker, files);
    } finally {
      for (File file : files) file.delete();
      Files.delete(folder);
    }
    return Message.of("findings", findings);
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("com.puppycrawl.tools.checkstyle." + name);
  }

  private Object configure(String xml) throws ReflectiveOperationException {
    Class<?> options = type("ConfigurationLoader$IgnoredModulesOptions");
    Object configuration =
        type("ConfigurationLoader")
            .getMethod("loadConfiguration", InputSource.class, type("PropertyResolver"), options)
            .invoke(
                null,
                new InputSource(new StringReader(xml)),
                type("PropertiesExpander")
                    .getConstructor(Properties.class)
                    .newInstance(new Properties()),
                options.getField("OMIT").get(null));
    Class<?> checkerType = type("Checker");
    Class<?> listenerType = type("api.AuditListener");
    ClassLoader loader = checkerType.getClassLoader();
    Object made = checkerType.getConstructor().newInstance();
    checkerType.getMethod("setModuleClassLoader", ClassLoader.class).invoke(made, loader);
    checkerType.getMethod("configure", type("api.Configuration")).invoke(made, configuration);
    Object listener = Proxy.newProxyInstance(loader, new Class<?>[] {listenerType}, this::hear);
    checkerType.getMethod("addListener", listenerType).invoke(made, listener);
    return made;
  }

  private Object hear(Object listener, Method method, Object[] args)
      throws ReflectiveOperationException {
    if (!method.getName().equals("addError")) return null;
    findings.add(
        Message.of(
            "source", files.indexOf(new File((String) get(args[0], "getFileName"))),
            "line", get(args[0], "getLine"),
            "severity", get(get(args[0], "getSeverityLevel"), "getName"),
            "message", get(args[0], "getMessage")));
    return null;
  }

  private static Object get(Object target, String getter) throws ReflectiveOperationException {
    return target.getClass().getMethod(getter).invoke(target);
  }
}
