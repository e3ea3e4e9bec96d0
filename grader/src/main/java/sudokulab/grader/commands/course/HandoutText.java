package sudokulab.grader.commands.course;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * What students read: the Markdown, the pictures that it shows, and the page that holds both.
 *
 * @param file the author's text, beside which its pictures are
 * @param markdown that text as students get it
 */
record HandoutText(Path file, String markdown) {
    static final String PAGE = "README.html";

    private static final String README = "README.md";

    private static final Pattern ELSEWHERE = Pattern.compile("(?is)(?!file:)([a-z][a-z0-9+.-]+:|//).*");

    /** An assignment's text, with the block filled in. An instructor who changed only the rubric gets the bundled text. */
    static HandoutText of(Assignment assignment, RubricBlock block) throws IOException {
        boolean java = block.handout() == Language.JAVA;
        String name = java ? README : "README.matlab.md";
        Path bundled =
                Home.require().assignments().resolve(java ? assignment.rubric().id() : "easy-lab");
        for (Path file : List.of(assignment.folder().resolve(name), bundled.resolve(name))) {
            if (Files.isRegularFile(file)) {
                return new HandoutText(file, block.fill(TextFile.read(file, 1)));
            }
        }
        throw new BadFile(assignment.folder().resolve(name), "this is the handout's text, and it is missing.");
    }

    /**
     * Adds the text, its pictures and the page. Call it last, since links are checked against what the zip holds.
     *
     * @param warn is told of each fault that leaves the handout usable
     */
    void addTo(ZipBuilder zip, Consumer<String> warn) throws IOException {
        Document page = HandoutPage.of(markdown);
        zip.add(README, markdown);
        for (Element image : own(page, "img", "src")) {
            String address = image.attr("src");
            Picture picture = picture(address);
            if (image.attr("alt").isBlank()) {
                warn.accept(fault(address, "has no description for screen readers. Write one in ![...].")
                        .getMessage());
            }
            zip.add(picture.name(), picture.bytes());
            image.attr("src", picture.dataAddress());
        }
        zip.add(PAGE, page.outerHtml());
        for (Element link : own(page, "a", "href")) {
            String address = link.attr("href");
            if (address.startsWith("#") ? !hasPlace(page, address) : !zip.holds(name(address))) {
                warn.accept(fault(address, "is a link to nothing that the handout holds.")
                        .getMessage());
            }
        }
    }

    /** The pictures that the text shows. */
    List<Picture> pictures() throws IOException {
        List<Picture> pictures = new ArrayList<>();
        for (Element image : own(HandoutPage.of(markdown), "img", "src")) {
            pictures.add(picture(image.attr("src")));
        }
        return pictures;
    }

    /** The elements whose address is not on the web. */
    private static List<Element> own(Document page, String tag, String attribute) {
        return page.select(tag + "[" + attribute + "]").stream()
                .filter(element -> !ELSEWHERE.matcher(element.attr(attribute)).matches())
                .toList();
    }

    private static boolean hasPlace(Document page, String address) {
        String id = decoded(address.substring(1));
        return id.isEmpty()
                || page.getAllElements().stream()
                        .anyMatch(place ->
                                place.id().equals(id) || place.attr("name").equals(id));
    }

    private Picture picture(String address) throws IOException {
        String name = name(address);
        if (name.startsWith("../") || FilenameUtils.getPrefixLength(name) != 0 || name.contains(":")) {
            throw fault(address, "is outside this folder, so students would not get it. Move the picture here.");
        }
        Path picture = file.resolveSibling(name);
        if (!Files.isRegularFile(picture)) {
            throw fault(address, "is shown as a picture, but there is no file " + picture + ".");
        }
        Picture read = new Picture(name, Files.readAllBytes(picture));
        if (read.type().isEmpty()) {
            throw fault(address, "is not a picture that browsers show. Save it as PNG, JPEG or SVG.");
        }
        return read;
    }

    /** The path in an address, in its shortest form and with slashes. */
    private static String name(String address) {
        String path = decoded(address.replaceFirst("[?#].*", "")).replace('\\', '/');
        String shortest = FilenameUtils.normalizeNoEndSeparator(path, true);
        return shortest == null ? "../" : shortest;
    }

    private static String decoded(String address) {
        String escaped = address.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})|%(?=00)", "%25");
        return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }

    /** The line is looked up in the author's file, since filling in the rubric moves the lines after it. */
    private BadFile fault(String address, String cause) throws IOException {
        List<String> lines = TextFile.read(file, 1).lines().toList();
        Pattern written = Pattern.compile("([(<\"'=]|\\]:)\\s*" + Pattern.quote(address) + "([\\s)>\"']|$)");
        for (int line = 0; line < lines.size(); line++) {
            if (written.matcher(lines.get(line)).find()) {
                return new BadFile(file, line + 1, "\"" + address + "\" " + cause);
            }
        }
        return new BadFile(file, "\"" + address + "\" " + cause);
    }
}
