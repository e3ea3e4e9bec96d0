/** What an LMS's adapter tells about the entries of a download, by their names alone. */
@NullMarked
package sudokulab.grader.intake.download;

import org.jspecify.annotations.NullMarked;
