package sudokulab.grader.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import sudokulab.formats.player.Player;
import sudokulab.formats.text.Printable;

/** Fills the templates in {@code src/main/jte}, which escape all that they are given. Each page stands alone. */
public final class Templates {
    /** The style of every page. */
    public static final String STYLE = resource(Templates.class, "page.css");

    /** The script of the class table, which can be read without it. */
    public static final String SCRIPT = resource(Templates.class, "page.js");

    /** What the pages for marking add to the style. */
    public static final String MARKING_STYLE = resource(Templates.class, "marking/marking.css");

    /** The script of the pages for marking. Its parts talk through events. */
    public static final String MARKING_SCRIPT = Stream.of("levels", "comments", "reading", "saving", "share")
            .map(part -> resource(Templates.class, "marking/" + part + ".js"))
            .collect(Collectors.joining("\n"));

    /** Lets a page run those scripts and no other, and load nothing from elsewhere, should escaping ever fail. */
    public static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none';"
            + " form-action 'self'; connect-src 'self'; script-src 'sha256-" + hash(SCRIPT) + "' 'sha256-"
            + hash(MARKING_SCRIPT) + "' 'sha256-" + hash(Player.SCRIPT) + "'";

    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Templates() {}

    /** The page, without control characters. */
    public static String render(String template, Object model) {
        StringOutput page = new StringOutput();
        ENGINE.render(template + ".jte", model, page);
        String html = page.toString();
        // Most pages are plain ASCII, and this scan is many times quicker than the cleaning.
        boolean plain = html.chars().allMatch(letter -> (letter >= ' ' && letter <= '~') || letter == '\n');
        return plain ? html : Printable.lines(html);
    }

    /** A text file that stands beside a class in the jar. */
    public static String resource(Class<?> beside, String name) {
        try (InputStream content = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    private static String hash(String script) {
        return Base64.getEncoder().encodeToString(DigestUtils.sha256(script));
    }
}
