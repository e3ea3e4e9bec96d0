package sudokulab.grader.child;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import sudokulab.formats.Internal;

/** Starts a main class whose name has letters outside ASCII. A command line carries those only in some locales. */
@Internal
public final class Launcher {
    private Launcher() {}

    /** What to put on the command line in place of a main class's name. */
    public static List<String> wordsFor(String mainClass) {
        return StandardCharsets.US_ASCII.newEncoder().canEncode(mainClass)
                ? List.of(mainClass)
                : List.of(Launcher.class.getName(), URLEncoder.encode(mainClass, StandardCharsets.UTF_8));
    }

    /** Takes the encoded name of the main class, and then its arguments. */
    public static void main(String[] args) throws Throwable {
        Class<?> type = Class.forName(URLDecoder.decode(args[0], StandardCharsets.UTF_8));
        Method main;
        Object[] arguments = {Arrays.copyOfRange(args, 1, args.length)};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNone) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? type : instanceOf(type), arguments);
        } catch (InvocationTargetException crash) {
            throw crash.getTargetException();
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
