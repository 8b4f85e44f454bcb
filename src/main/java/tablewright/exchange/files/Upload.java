package tablewright.exchange.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;
import tablewright.platform.api.Refusal;

/** What somebody sent, held on disk while it is read, so that its size costs no memory. */
public final class Upload implements AutoCloseable {
    public static final int MOST_MEGABYTES = 50;
    static final long MOST_BYTES = (long) MOST_MEGABYTES << 20;
    private static final String TOO_LARGE = "The file is too large: the limit is " + MOST_MEGABYTES + " MB. Split it.";
    static final int DEEPEST = 60;

    private static final int START = 4096;
    private static final int LARGEST_SAMPLE = 128 << 10;
    private static final Pattern JSON =
            Pattern.compile("\\s*+(?:\\[\\s*+)*+(?:\\{\\s*+(?:[\"}]|\\z)|(?<=\\[)\\z|]\\s*+\\z)");
    private static final Pattern XML = Pattern.compile(
            "\\s*+<(?:\\?xml|!DOCTYPE (?!html)|(?:!--(?s:.*?)-->\\s*+<)?(?:compendium|monster|item|pc|characters|campaign|data)\\b)");

    /** What a chat or an editor puts above JSON. */
    private static final Pattern FENCE = Pattern.compile("\\s*+(?:```|//|#).{0,200}\\R");

    /** By how the file starts. */
    private static final Map<String, String> FOREIGN = Map.of(
            "%PDF-", "This is a PDF. Open it, copy the stat block and paste it here.",
            "\u0089PNG", "This is a picture. Paste the text itself.",
            "\u00FF\u00D8\u00FF", "This is a picture. Paste the text itself.",
            "GIF8", "This is a picture. Paste the text itself.",
            "\u00D0\u00CF\u0011\u00E0", "This is an old or password-protected Office file. Save it as XLSX or CSV.",
            "{\\rtf", "This is an RTF document. Open it, copy the text and paste it here.",
            "\u001F\u008B", "This is a compressed archive. Unpack it, and import the files in it.");

    private final Path file;
    private Charset charset = UTF_8;

    private Upload(Path file) {
        this.file = file;
    }

    public static Upload of(InputStream bytes) throws IOException {
        var upload = new Upload(Files.createTempDirectory("tablewright-import").resolve("file"));
        try {
            var bounded = BoundedInputStream.builder().setInputStream(bytes).setMaxCount(MOST_BYTES + 1);
            if (Files.copy(bounded.get(), upload.file) > MOST_BYTES) throw Refusal.badInput(TOO_LARGE);
            return upload;
        } catch (IOException | RuntimeException failure) {
            upload.close();
            throw failure;
        }
    }

    /** The byte order mark leaves no doubt about the encoding. */
    public static Upload ofText(String text) throws IOException {
        return of(new ByteArrayInputStream(("\uFEFF" + text).getBytes(UTF_8)));
    }

    public InputStream bytes() throws IOException {
        return Files.newInputStream(file);
    }

    public long size() {
        return file.toFile().length();
    }

    /** Refuses a file that is damaged, of a foreign kind or past a limit. */
    public void handTo(Pieces pieces) {
        try {
            String magic;
            try (var bytes = bytes()) {
                magic = new String(bytes.readNBytes(8), ISO_8859_1);
            }
            FOREIGN.forEach((start, cause) -> {
                if (magic.startsWith(start)) throw Refusal.badInput(cause);
            });
            if (magic.startsWith("PK\u0003\u0004")) Workbook.read(file, pieces);
            else readText(pieces);
        } catch (UnsupportedCharsetException unknown) {
            throw Refusal.badInput("The file's encoding cannot be read. Save it as UTF-8.");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void readText(Pieces pieces) throws IOException {
        charset = Charset.forName(Objects.toString(UniversalDetector.detectCharset(sample()), "windows-1252"));
        var start = new char[START];
        String opening;
        try (var text = open()) {
            opening = new String(start, 0, Math.max(0, text.read(start)));
        }
        if (opening.isBlank() && opening.length() < START) throw Refusal.badInput("The file is empty.");
        if (opening.indexOf('\0') >= 0) {
            throw Refusal.badInput("This is neither text nor an XLSX workbook, so it cannot be imported.");
        }
        var fence = FENCE.matcher(opening);
        if (fence.lookingAt() && JSON.matcher(opening.substring(fence.end())).lookingAt()) {
            throw Refusal.badInput("The line “" + fence.group().strip() + "” is no part of the JSON. Take it out.");
        }
        if (JSON.matcher(opening).lookingAt()) JsonPieces.read(this, pieces);
        else if (XML.matcher(opening).lookingAt()) XmlPieces.read(this, pieces);
        else if (!Delimited.read(this, opening, pieces)) TextPieces.read(this, pieces);
    }

    /** The start, and the first blocks that are not plain ASCII, as only those tell encodings apart. */
    private InputStream sample() throws IOException {
        var sample = new ByteArrayOutputStream();
        try (var bytes = bytes()) {
            while (sample.size() < LARGEST_SAMPLE) {
                var block = bytes.readNBytes(START);
                if (block.length == 0) break;
                if (sample.size() == 0 || !isAscii(block)) sample.write(block);
            }
        }
        return new ByteArrayInputStream(sample.toByteArray());
    }

    private static boolean isAscii(byte[] block) {
        for (byte it : block) {
            if (it < 0) return false;
        }
        return true;
    }

    BufferedReader open() throws IOException {
        return new BufferedReader(new InputStreamReader(new UnicodeBOMInputStream(bytes()), charset));
    }

    static Refusal tooDeep() {
        return Refusal.badInput("The file is nested too deeply: the limit is " + DEEPEST + " levels.");
    }

    static Refusal entryTooLarge() {
        return Refusal.badInput("One entry of the file is far larger than any creature, character or item.");
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
        Files.deleteIfExists(file.getParent());
    }
}
