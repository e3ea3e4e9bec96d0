package sudokulab.grader.intake.documents;

import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text of a web page, such as the one in which an LMS stores what a student typed online. */
final class HtmlText implements NodeVisitor {
    private static final Pattern START = Pattern.compile("(?i)<(!doctype html|html)\\b");

    private final StringBuilder text = new StringBuilder();

    private HtmlText() {}

    static boolean is(String name, String text) {
        return name.matches("(?is).*\\.html?") || START.matcher(text).lookingAt();
    }

    /** What a browser would show, with a line break around each block. */
    static String of(String html) {
        HtmlText reader = new HtmlText();
        Element body = Jsoup.parse(html).body();
        body.select("title, template").remove();
        body.traverse(reader);
        return reader.text.toString().replaceAll("\n[ \n]*\n", "\n\n");
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode words) {
            text.append(words.text());
        } else if (node.nameIs("br")) {
            text.append('\n');
        }
        tail(node, depth);
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element && element.isBlock() && !element.nameIs("br")) {
            text.append('\n');
        }
    }
}
