package sudokulab.grader.report.publish;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import sudokulab.formats.files.Json;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Leaderboard;
import sudokulab.grader.report.Templates;
import sudokulab.grader.store.ResultsFolder;

/** The text of the files on the whole class, by their names. Drawing them needs no lock on the folder. */
record ClassFiles(ClassResults from, Map<String, String> texts) {
    static ClassFiles of(ClassPage page) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put(ResultsFolder.RESULTS, Json.text(ResultsFile.of(page)));
        texts.put(ResultsFolder.INDEX, Templates.render("index", page));
        texts.put(ResultsFolder.LEADERBOARD, Templates.render("leaderboard", Leaderboard.of(page)));
        // This is written last, since Excel locks a file that it has open.
        texts.put(ResultsFolder.GRADEBOOK, Gradebook.of(page.all()).text());
        return new ClassFiles(page.all(), texts);
    }
}
