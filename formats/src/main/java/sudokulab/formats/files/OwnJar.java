package sudokulab.formats.files;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Lets a jar run from a folder whose name ends in "!". The JDK takes the first "!/" in an address for the end of the
 * jar's name, so there it finds the jar's classes but none of its other files, nor those of the libraries in it.
 */
public final class OwnJar {
    private OwnJar() {}

    /** Where that is so, runs this class's main method again, loaded from an address without "!", until it exits. */
    public static void restartIfUnreadable(Class<?> main, String[] args) {
        URL place = main.getProtectionDomain().getCodeSource().getLocation();
        if (!place.getPath().contains("!/") || !place.getPath().endsWith(".jar")) {
            return;
        }
        try {
            URL[] escaped = {
                URI.create(ChildPaths.address(Path.of(URI.create(place.toString()))))
                        .toURL()
            };
            // Never closed: the shutdown hook still loads classes from it.
            ClassLoader loader = new URLClassLoader(escaped, ClassLoader.getPlatformClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(main.getName()).getMethod("main", String[].class).invoke(main, (Object) args);
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot run from " + place + ". Take the \"!\" out of that path.", failure);
        }
    }
}
