import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Solves 9x9 puzzles, but puts a space in the file's name and the size line in the file. */
public class Homework {
    public static void main(String[] args) throws IOException {
        String[] words = Files.readString(Paths.get(args[0])).trim().split("\\s+", 2);
        String result = words[0].equals("9") ? complete(words[1].replaceAll("\\s", "").toCharArray()) : null;
        List<String> lines = new ArrayList<>(List.of(result == null ? "-1" : "9"));
        for (int start = 0; result != null && start < 81; start += 9) {
            lines.add(String.join(" ", result.substring(start, start + 9).split("")));
        }
        Files.write(Paths.get(args[0].split("\\.")[0] + " Solution.txt"), lines);
    }

    static String complete(char[] digits) {
        int blank = new String(digits).indexOf('0');
        if (blank < 0) {
            return new String(digits);
        }
        boolean[] ruledOut = new boolean[10];
        for (int other = 0; other < 81; other++) {
            boolean sameBox = other / 27 == blank / 27 && other % 9 / 3 == blank % 9 / 3;
            ruledOut[digits[other] - '0'] |= sameBox || other / 9 == blank / 9 || other % 9 == blank % 9;
        }
        String result = null;
        for (int digit = 1; digit <= 9 && result == null; digit++) {
            digits[blank] = (char) ('0' + digit);
            result = ruledOut[digit] ? null : complete(digits);
        }
        digits[blank] = '0';
        return result;
    }
}
