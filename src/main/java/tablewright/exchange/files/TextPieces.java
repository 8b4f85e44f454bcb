package tablewright.exchange.files;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import tablewright.platform.api.Refusal;

/** Reads plain text or Markdown, and cuts a long one between stat blocks. */
final class TextPieces {
    private static final int LONGEST_PIECE = 250_000;
    private static final int LONGEST_BLOCK = 30_000;
    private static final int LONGEST_HEAD = 3000;

    /** How many pieces that speak of hit points are read in full before a text with no stat block is given up. */
    private static final int MOST_IN_VAIN = 6;

    /** Every stat block has one of these. */
    private static final Pattern HIT_POINTS = Pattern.compile("(?i)(?:hp|hit.?points?)\\b");

    /** A name above a size and an Armor Class, with the line that opens its frame. */
    private static final Pattern BLOCK_START = Pattern.compile(
            "(?m)^(?:(?:\\{\\{|___).{0,40}\\R)?.{1,100}\\R[\\s>*_]{0,12}(?:Tiny|Small|Medium|Large|Huge|Gargantuan)\\b"
                    + "(?=(?s:.{0,300}?)(?:Armou?r Class|\\bAC\\b))");

    private TextPieces() {}

    static void read(Upload upload, Pieces pieces) throws IOException {
        var buffer = new char[(int) Math.min(LONGEST_PIECE, upload.size() + 1)];
        try (var text = upload.open()) {
            String rest = "";
            boolean found = false;
            for (int inVain = 0; found || inVain < MOST_IN_VAIN; ) {
                int read = IOUtils.read(text, buffer);
                String piece = rest + new String(buffer, 0, read);
                if (read < buffer.length) {
                    pieces.text(piece);
                    return;
                }
                // Reading takes far longer than this look.
                boolean worthReading = namesHitPoints(piece);
                int cut = worthReading ? lastStart(piece) : piece.length() - LONGEST_HEAD;
                if (worthReading) {
                    found |= pieces.text(piece.substring(0, cut));
                    inVain++;
                }
                rest = piece.substring(cut);
            }
        }
        throw Refusal.badInput("No stat block was found in 1.5 MB of this text that speak of hit points."
                + " If it has some further on, cut off what comes before them.");
    }

    private static boolean namesHitPoints(String piece) {
        var words = HIT_POINTS.matcher(piece);
        for (char start : new char[] {'H', 'h'}) {
            for (int at = piece.indexOf(start); at >= 0; at = piece.indexOf(start, at + 1)) {
                boolean startsWord = at == 0 || !Character.isLetterOrDigit(piece.charAt(at - 1));
                if (startsWord && words.region(at, piece.length()).lookingAt()) return true;
            }
        }
        return false;
    }

    private static int lastStart(String piece) {
        return BLOCK_START
                .matcher(piece)
                .useAnchoringBounds(false)
                .region(piece.length() - LONGEST_BLOCK, piece.length())
                .results()
                .mapToInt(it -> it.start())
                .max()
                .orElse(piece.length());
    }
}
