package sudokulab.reference.explain;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The system's own browser, so that the tests download nothing. */
final class Chromium {
    private Chromium() {}

    static ChromeDriver start() {
        Optional<File> browser = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        boolean required = System.getenv("SUDOKULAB_REQUIRE_TOOLS") != null;
        assumeTrue(required || (browser.isPresent() && driver.isPresent()), "needs chromium and chromedriver on PATH");
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.orElseThrow(() -> new AssertionError("chromium is not on PATH")))
                .addArguments(
                        "--headless",
                        "--disable-background-networking",
                        "--disable-gpu",
                        "--disable-software-rasterizer",
                        "--disable-extensions",
                        "--window-size=1280,860");
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService.Builder service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driver.orElseThrow(() -> new AssertionError("chromedriver is not on PATH")));
        return new ChromeDriver(service.build(), options);
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
