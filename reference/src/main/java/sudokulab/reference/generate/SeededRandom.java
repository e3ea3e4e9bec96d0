package sudokulab.reference.generate;

import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.codec.digest.DigestUtils;

/** Random choices that are the same on every machine and JDK: {@link Random}'s algorithm is part of its contract. */
final class SeededRandom {
    private final Random random;

    /** Each purpose has its own stream, so puzzles can be made in any order, and one tells nothing of another. */
    SeededRandom(String seed, String purpose) {
        String text = Normalizer.normalize(purpose + "\n" + seed, Normalizer.Form.NFC);
        random = new Random(ByteBuffer.wrap(DigestUtils.sha256(text)).getLong());
    }

    /** A number from {@code low} to {@code high}, both included. */
    int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(between(0, choices.size() - 1));
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** The numbers from 0 to {@code count - 1}, shuffled. */
    int[] permutation(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            int place = between(0, i);
            numbers[i] = numbers[place];
            numbers[place] = i;
        }
        return numbers;
    }
}
