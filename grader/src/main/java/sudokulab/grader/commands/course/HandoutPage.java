package sudokulab.grader.commands.course;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/** Makes a web page of a handout's Markdown, for a screen of any size and for paper. */
final class HandoutPage {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final String CELL = "border: 1px solid #c3c9d4; padding: 5px 9px; vertical-align: top;";

    /**
     * An LMS drops the style sheet from pasted HTML, so what tables, code and pictures need stands on the elements,
     * in properties that Canvas allows.
     */
    private static final Map<String, String> STYLES = Map.of(
            "table", "border-collapse: collapse;",
            "th", CELL + " background-color: #eef1f6;",
            "td", CELL,
            "pre", "background-color: #f4f5f8; border: 1px solid #d9dde5; padding: 10px 12px; overflow-x: auto;",
            "img", "max-width: 100%; vertical-align: top;");

    private HandoutPage() {}

    /** The whole page. Its pictures still have the addresses that the author gave. */
    static Document of(String markdown) throws IOException {
        Document page = Jsoup.parse(Materials.resource(HandoutPage.class, "page.html"));
        page.outputSettings().prettyPrint(false);
        Element main = page.expectFirst("main");
        main.html(HtmlRenderer.builder()
                .extensions(TABLES)
                .build()
                .render(Parser.builder().extensions(TABLES).build().parse(markdown)));
        Elements headings = main.select("h1, h2, h3, h4, h5, h6");
        if (!headings.isEmpty()) {
            page.title(headings.get(0).text());
        }
        // These are the ids that GitHub gives, so that one link works in the Markdown and in the page.
        IdGenerator ids = IdGenerator.builder().build();
        headings.not("[id]").forEach(heading -> heading.id(ids.generateId(heading.text())));
        addContents(main.select("> h2"));
        main.select("thead th").attr("scope", "col");
        main.select("th:not([align])").attr("align", "left");
        // A long name such as Class.method may break at its dot, so that a table fits a phone or a sheet of paper.
        main.select("td code").forEach(code -> code.html(code.html().replaceAll("(?<=\\w{8}\\.)(?=\\w{8})", "<wbr>")));
        // What scrolls sideways on a narrow screen must be within reach of the keyboard.
        main.select("pre").attr("tabindex", "0");
        main.select("table").wrap("<div tabindex='0' style='overflow-x: auto; margin: 1em 0;'></div>");
        STYLES.forEach((tag, style) ->
                main.select(tag).forEach(element -> element.attr("style", style + element.attr("style"))));
        return page;
    }

    private static void addContents(Elements parts) {
        if (parts.size() > 2) {
            Element contents = new Element("nav").attr("aria-label", "Contents");
            Element list = contents.appendElement("ul");
            parts.forEach(part -> list.appendElement("li")
                    .appendElement("a")
                    .attr("href", "#" + part.id())
                    .text(part.text()));
            parts.get(0).before(contents);
        }
    }
}
