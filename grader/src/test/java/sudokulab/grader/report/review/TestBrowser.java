package sudokulab.grader.report.review;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;
import org.openqa.selenium.remote.RemoteWebDriver;
import sudokulab.grader.testing.Tools;

/**
 * A real browser with a profile of its own, in a window half a laptop's screen wide. It is Chromium, or Firefox if the
 * variable {@code GECKODRIVER_URL} holds the address of a running geckodriver.
 */
public record TestBrowser(RemoteWebDriver driver) implements AutoCloseable {
    /** Files that a page offers are saved to {@code downloads}. */
    public static TestBrowser open(Path downloads) throws IOException {
        String geckodriver = System.getenv("GECKODRIVER_URL");
        return geckodriver == null ? chromium(downloads) : firefox(URI.create(geckodriver), downloads);
    }

    private static TestBrowser firefox(URI geckodriver, Path downloads) throws IOException {
        Map<String, Object> options = Map.of(
                "args", List.of("-headless", "--width=640", "--height=800"),
                "prefs",
                        Map.of(
                                "browser.download.folderList",
                                2,
                                "browser.download.dir",
                                downloads.toString(),
                                "browser.download.alwaysOpenPanel",
                                false));
        return new TestBrowser(new RemoteWebDriver(
                geckodriver.toURL(),
                new ImmutableCapabilities("browserName", "firefox", "moz:firefoxOptions", options)));
    }

    private static TestBrowser chromium(Path downloads) {
        ChromeOptions options =
                new ChromeOptions().setBinary(Tools.program("chromium").toFile());
        options.addArguments(
                "--headless=new",
                "--disable-background-networking",
                "--disable-dev-shm-usage",
                "--disable-gpu",
                "--disable-software-rasterizer",
                "--disable-smooth-scrolling",
                "--disable-extensions",
                "--disable-site-isolation-trials",
                "--window-size=640,800");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.program("chromedriver").toFile())
                .build();
        return new TestBrowser(new ChromeDriver(service, options));
    }

    public TestBrowser go(Object address) {
        driver.get(address.toString());
        return this;
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String value(String selector) {
        return String.valueOf(find(selector).getDomProperty("value"));
    }

    /** Presses keys wherever the focus is. */
    public TestBrowser type(CharSequence... keys) {
        for (CharSequence key : keys) {
            driver.switchTo().activeElement().sendKeys(key);
        }
        return this;
    }

    /** Shows a page in a frame of this size, which may be smaller than any window can be. */
    TestBrowser framed(Path page, int width, int height) throws IOException {
        Path frame = page.resolveSibling("frame.html");
        Files.writeString(
                frame,
                "<iframe style='border:0' width=%d height=%d src='%s'></iframe>"
                        .formatted(width, height, page.toUri()));
        go(frame.toUri()).driver.switchTo().frame(0);
        return this;
    }

    /** The text of each page of a printout on A4. */
    List<String> printed() throws IOException {
        PrintOptions a4 = new PrintOptions();
        a4.setPageSize(PageSize.ISO_A4);
        List<String> pages = new ArrayList<>();
        try (PDDocument pdf =
                Loader.loadPDF(Base64.getDecoder().decode(driver.print(a4).getContent()))) {
            for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
                PDFTextStripper text = new PDFTextStripper();
                text.setStartPage(page);
                text.setEndPage(page);
                pages.add(text.getText(pdf).replaceAll("\\h+", " "));
            }
        }
        return pages;
    }

    /** The value of a JavaScript expression that gives a number. */
    double measure(String expression) {
        return ((Number) driver.executeScript("return " + expression)).doubleValue();
    }

    /** Does this element have the focus, with all of it inside the window? */
    boolean inViewWithFocus(String selector) {
        return is(
                "const one = document.querySelector(arguments[0]), box = one.getBoundingClientRect();"
                        + " return one === document.activeElement && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
                selector);
    }

    /** Waits until a page that has finished loading shows this text. */
    TestBrowser shows(String text) {
        await(
                text,
                () -> is(
                        "return document.readyState === 'complete' && document.body.innerText.includes(arguments[0])",
                        text));
        return this;
    }

    static void await(String what, BooleanSupplier done) {
        assertTimeoutPreemptively(
                Duration.ofMinutes(2),
                () -> {
                    while (!done.getAsBoolean()) {
                        Thread.sleep(50);
                    }
                },
                "Waiting for: " + what);
    }

    @Override
    public void close() {
        driver.quit();
    }

    private boolean is(String script, String argument) {
        try {
            return Boolean.TRUE.equals(driver.executeScript(script, argument));
        } catch (WebDriverException betweenPages) {
            return false;
        }
    }
}
