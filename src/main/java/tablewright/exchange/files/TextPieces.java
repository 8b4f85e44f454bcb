package tablewright.exchange.files;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads plain text or Markdown, and cuts a long one between stat blocks. */
final class TextPieces {
    private static final int LONGEST_PIECE = 1_000_000;
    private static final int LONGEST_BLOCK = 50_000;

    /** A name above a size and an Armor Class, with the line that opens its frame. */
    private static final Pattern BLOCK_START = Pattern.compile(
            "(?m)^(?:(?:\\{\\{|___).{0,40}\\R)?.{1,100}\\R[\\s>*_]{0,12}(?:Tiny|Small|Medium|Large|Huge|Gargantuan)\\b"
                    + "(?=(?s:.{0,300}?)(?:Armou?r Class|\\bAC\\b))");

    private TextPieces() {}

    static void read(Upload upload, Pieces pieces) throws IOException {
        var buffer = new char[(int) Math.min(LONGEST_PIECE, upload.size() + 1)];
        try (var text = upload.open()) {
            String rest = "";
            while (true) {
                int read = IOUtils.read(text, buffer);
                String piece = rest + new String(buffer, 0, read);
                if (read < buffer.length) {
                    pieces.text(piece);
                    return;
                }
                var start = BLOCK_START.matcher(piece).useAnchoringBounds(false);
                int cut = start.region(piece.length() - LONGEST_BLOCK, piece.length())
                        .results()
                        .mapToInt(it -> it.start())
                        .max()
                        .orElse(piece.length());
                pieces.text(piece.substring(0, cut));
                rest = piece.substring(cut);
            }
        }
    }
}
