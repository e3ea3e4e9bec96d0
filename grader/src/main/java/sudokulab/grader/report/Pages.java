package sudokulab.grader.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import sudokulab.grader.files.Digest;
import sudokulab.grader.text.Printable;

/** Fills the templates in {@code src/main/jte}, which escape all that they are given. Each page stands alone. */
public final class Pages {
    /** The style of every page. */
    public static final String STYLE = resource("page.css");

    /** The script of the class table and the marking page. Both can be used without it. */
    public static final String SCRIPT = resource("page.js");

    /** Lets a page run that script and no other, and load nothing, should escaping ever fail. */
    public static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none';"
            + " form-action 'self'; script-src 'sha256-" + hash(SCRIPT) + "'";

    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Pages() {}

    /** The page, without control characters. */
    public static String render(String template, Object model) {
        StringOutput page = new StringOutput();
        ENGINE.render(template + ".jte", model, page);
        String html = page.toString();
        // Most pages are plain ASCII, and this scan is many times quicker than the cleaning.
        boolean plain = html.chars().allMatch(letter -> (letter >= ' ' && letter <= '~') || letter == '\n');
        return plain ? html : Printable.lines(html);
    }

    private static String resource(String name) {
        try (InputStream content = Objects.requireNonNull(Pages.class.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    private static String hash(String script) {
        try {
            String hex = Digest.ofContent(new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8)));
            return Base64.getEncoder().encodeToString(HexFormat.of().parseHex(hex));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
