package sudokulab.grader.intake;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of the simple page in which an LMS stores what a student typed online. */
final class HtmlText {
    private static final Pattern START = Pattern.compile("(?i)<(!doctype html|html)\\b");
    private static final Pattern TOKEN = Pattern.compile("<(/?)([!a-zA-Z][-a-zA-Z0-9]*+)[^<>]*+>|&(#?\\w{1,8});|\\s+");
    private static final Set<String> ASIDES = Set.of("title", "style", "script");
    private static final Pattern BLOCK = Pattern.compile("p|div|br|li|tr|td|h\\d|blockquote|pre");
    private static final Map<String, String> ENTITIES = Map.ofEntries(
            Map.entry("amp", "&"),
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("quot", "\""),
            Map.entry("apos", "'"),
            Map.entry("nbsp", " "),
            Map.entry("mdash", "\u2014"),
            Map.entry("ndash", "\u2013"),
            Map.entry("lsquo", "\u2018"),
            Map.entry("rsquo", "\u2019"),
            Map.entry("ldquo", "\u201C"),
            Map.entry("rdquo", "\u201D"));

    private HtmlText() {}

    static boolean is(String name, String text) {
        return name.matches("(?is).*\\.html?") || START.matcher(text).lookingAt();
    }

    static String of(String html) {
        StringBuilder text = new StringBuilder();
        Matcher token = TOKEN.matcher(html);
        boolean aside = false;
        int from = 0;
        while (token.find()) {
            String tag = Objects.toString(token.group(2), "").toLowerCase(Locale.ROOT);
            if (!aside) {
                text.append(html, from, token.start()).append(tag.isEmpty() ? character(token) : "");
                text.append(BLOCK.matcher(tag).matches() ? "\n" : "");
            }
            aside = ASIDES.contains(tag) ? token.group(1).isEmpty() : aside;
            from = token.end();
        }
        return text.append(html, from, html.length()).toString();
    }

    private static String character(Matcher token) {
        String entity = token.group(3);
        if (entity == null) {
            return " ";
        }
        return entity.matches("#([1-9]\\d{0,5}|x\\p{XDigit}{1,5})")
                ? Character.toString(Integer.decode(entity.replace("#x", "0x").replace("#", "")))
                : ENTITIES.getOrDefault(entity, token.group());
    }
}
