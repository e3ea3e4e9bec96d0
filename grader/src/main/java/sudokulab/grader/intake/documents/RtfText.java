package sudokulab.grader.intake.documents;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of an RTF file, as TextEdit and WordPad save it. The JDK's own reader needs a desktop's font libraries. */
final class RtfText {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\\\([a-zA-Z]+)(-?\\d{1,9})? ?|\\\\'(\\p{XDigit}{2})|\\\\(.)|.");
    private static final Set<String> ASIDES = Set.of(
            "fonttbl",
            "colortbl",
            "stylesheet",
            "info",
            "pict",
            "header",
            "footer",
            "footnote",
            "listtable",
            "fldinst");
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("par", "\n"),
            Map.entry("line", "\n"),
            Map.entry("tab", "\t"),
            Map.entry("cell", "\t"),
            Map.entry("emdash", "\u2014"),
            Map.entry("endash", "\u2013"),
            Map.entry("lquote", "\u2018"),
            Map.entry("rquote", "\u2019"),
            Map.entry("ldblquote", "\u201C"),
            Map.entry("rdblquote", "\u201D"),
            Map.entry("~", " "),
            Map.entry("_", "-"),
            Map.entry("\n", "\n"),
            Map.entry("\\", "\\"),
            Map.entry("{", "{"),
            Map.entry("}", "}"));
    private static final int NO_ASIDE = Integer.MAX_VALUE;

    private final StringBuilder text = new StringBuilder();
    private int depth;
    private int asideDepth = NO_ASIDE;

    /** A Unicode character is followed by this many stand-ins for older readers. */
    private int standIns = 1;

    private int toSkip;

    private RtfText() {}

    static String of(String rtf) {
        RtfText reader = new RtfText();
        for (Matcher token = TOKEN.matcher(rtf); token.find(); ) {
            reader.take(token);
        }
        return reader.text.toString();
    }

    private void take(Matcher token) {
        if (token.group(1) != null) {
            control(token.group(1), token.group(2) == null ? 0 : Integer.parseInt(token.group(2)));
        } else if (token.group(3) != null) {
            byte[] letter = {(byte) Integer.parseInt(token.group(3), 16)};
            append(new String(letter, Charset.forName("windows-1252")));
        } else if (token.group(4) != null) {
            control(token.group(4), 0);
        } else if (token.group().equals("{")) {
            depth++;
        } else if (token.group().equals("}")) {
            asideDepth = --depth < asideDepth ? NO_ASIDE : asideDepth;
        } else if (!token.group().equals("\n")) {
            append(token.group());
        }
    }

    private void control(String word, int number) {
        if (word.equals("*") || ASIDES.contains(word)) {
            asideDepth = Math.min(asideDepth, depth);
        } else if (word.equals("uc")) {
            standIns = number;
        } else if (word.equals("u")) {
            toSkip = 0;
            append(String.valueOf((char) number));
            toSkip = standIns;
        } else if (SYMBOLS.containsKey(word)) {
            append(SYMBOLS.get(word));
        }
    }

    private void append(String piece) {
        if (toSkip > 0) {
            toSkip--;
        } else if (asideDepth == NO_ASIDE) {
            text.append(piece);
        }
    }
}
