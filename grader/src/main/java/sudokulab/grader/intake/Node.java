package sudokulab.grader.intake;

/** Holds a type that the first release's class files declare public, as every member of an interface is. */
interface Node {
    /**
     * What an entry of a download is.
     *
     * @deprecated The grader uses {@link sudokulab.grader.intake.archives.FileNode.Type}.
     */
    @Deprecated
    enum Type {
        FILE,
        FOLDER,
        SPECIAL
    }
}
