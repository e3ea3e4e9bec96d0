package sudokulab.reference.measure;

import java.util.Arrays;
import java.util.Optional;

/** A section of a default rubric, which is a folder of a test set. */
public enum Section {
    EASY("easy", 9),
    STUCK("stuck", 9),
    SIZE_9("9x9", 9),
    UNSOLVABLE("unsolvable", 9),
    SIZE_16("16x16", 16),
    SIZE_25("25x25", 25),
    SIZE_36("36x36", 36);

    private final String folder;
    private final int size;

    Section(String folder, int size) {
        this.folder = folder;
        this.size = size;
    }

    /** The section that a folder of this name holds, if any. */
    public static Optional<Section> inFolder(String name) {
        return Arrays.stream(values())
                .filter(section -> section.folder.equalsIgnoreCase(name))
                .findFirst();
    }

    public String folder() {
        return folder;
    }

    /** The size of its boards. */
    public int size() {
        return size;
    }

    /** Is its expected output the board as far as elimination gets, and not a solution? */
    public boolean isEasyLab() {
        return this == EASY || this == STUCK;
    }
}
