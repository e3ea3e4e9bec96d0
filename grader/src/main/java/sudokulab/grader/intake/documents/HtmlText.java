package sudokulab.grader.intake.documents;

import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** The text of a web page, such as the one in which an LMS stores what a student typed online. */
final class HtmlText {
    private static final Pattern START = Pattern.compile("(?i)<(!doctype html|html)\\b");

    private HtmlText() {}

    static boolean is(String name, String text) {
        return name.matches("(?is).*\\.html?") || START.matcher(text).lookingAt();
    }

    /** What a browser would show, with a line break around each block. */
    static String of(String html) {
        Element body = Jsoup.parse(html).body();
        body.select("title, template").remove();
        body.nodeStream(TextNode.class).forEach(words -> words.text(words.text()));
        for (Element block : body.getAllElements()) {
            if (block.isBlock() && !block.nameIs("br")) {
                block.prependText("\n").appendText("\n");
            }
        }
        return body.wholeText().replaceAll("\n[ \n]*\n", "\n\n");
    }
}
