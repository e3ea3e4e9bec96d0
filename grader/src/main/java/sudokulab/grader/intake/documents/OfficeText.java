package sudokulab.grader.intake.documents;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import sudokulab.grader.intake.archives.Zips;

/** The running text of a docx or an odt, without comments, footnotes and tracked deletions. */
final class OfficeText {
    private static final Set<String> ASIDES =
            Set.of("Fallback", "del", "moveFrom", "instrText", "pPr", "annotation", "tracked-changes", "note");
    private static final Set<String> PARAGRAPHS = Set.of("p", "h");
    private static final Set<String> SPACES = Set.of("tab", "s", "br", "cr", "line-break");

    private OfficeText() {}

    static Document read(Path file) {
        try (ZipFile zip = Zips.open(file)) {
            ZipArchiveEntry word = zip.getEntry("word/document.xml");
            ZipArchiveEntry body = word == null ? zip.getEntry("content.xml") : word;
            if (body == null || body.getSize() > Document.MAX_BYTES) {
                return Document.of(Document.Form.OTHER, "");
            }
            try (InputStream in = Zips.content(zip, body)) {
                return Document.of(word == null ? Document.Form.ODT : Document.Form.DOCX, text(in, word != null));
            }
        } catch (IOException | XMLStreamException damaged) {
            return Document.of(Document.Form.OTHER, "");
        }
    }

    private static String text(InputStream in, boolean word) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        XMLStreamReader xml = factory.createXMLStreamReader(in);
        // Word keeps text in <t> alone; OpenDocument anywhere in a paragraph.
        Set<String> holders = word ? Set.of("t") : PARAGRAPHS;
        StringBuilder text = new StringBuilder();
        int asides = 0;
        int open = 0;
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement() || xml.isEndElement()) {
                String name = xml.getLocalName();
                int step = xml.isStartElement() ? 1 : -1;
                asides += ASIDES.contains(name) ? step : 0;
                open += holders.contains(name) ? step : 0;
                if (asides == 0 && xml.isEndElement()) {
                    text.append(PARAGRAPHS.contains(name) ? "\n\n" : "");
                    text.append(SPACES.contains(name) ? " " : "");
                    text.append(name.equals("noBreakHyphen") ? "-" : "");
                }
            } else if (xml.isCharacters() && asides == 0 && open > 0) {
                text.append(xml.getText());
            }
        }
        return text.toString();
    }
}
