package tablewright.platform.api.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import tablewright.platform.api.Refusal;

/** Unpacks an archive into a folder, and stops at the first sign that it is not what it should be. */
final class Unzipper {
    private static final Pattern NAME = Pattern.compile("manifest\\.json|tables/([a-z0-9_]{1,64}\\.jsonl)?");
    private static final String FIRST_RECORD = "PK\3\4";
    private static final String LAST_RECORD = "PK\5\6";
    private static final int LAST_RECORD_BYTES = 22;
    private static final int LONGEST_COMMENT = 0xFFFF;
    private static final int MOST_FILES = 500;

    /** Rows shrink to a thirtieth or so. Only a run of one byte comes near deflate's best, a thousandth. */
    private static final int MOST_GROWTH = 400;

    private static final long ANY_GROWTH_BELOW = 16 << 20;

    /** The database needs room on the same disk. */
    private static final long SPARE_BYTES = 64 << 20;

    private final FileChannel source;
    private final Path folder;
    private final ArchiveFormat format;
    private final long room;
    private final byte[] buffer = new byte[1 << 16];
    private long unpacked;

    private Unzipper(FileChannel source, Path folder, ArchiveFormat format) throws IOException {
        this.source = source;
        this.folder = folder;
        this.format = format;
        this.room = Files.getFileStore(folder).getUsableSpace() - SPARE_BYTES;
    }

    static Manifest unpack(Path file, Path folder, ArchiveFormat format, int latestSchema) throws IOException {
        try (var source = FileChannel.open(file)) {
            var unzipper = new Unzipper(source, folder, format);
            unzipper.requireBothEnds();
            return unzipper.unpack(latestSchema);
        } catch (EOFException cut) {
            throw format.cutShort();
        } catch (ZipException | IllegalArgumentException broken) {
            throw format.damaged("its contents do not match their checksums, or cannot be unpacked.");
        }
    }

    private void requireBothEnds() throws IOException {
        if (source.size() == 0) throw Refusal.badInput("This file is empty.");
        var in = Channels.newInputStream(source);
        if (!new String(in.readNBytes(FIRST_RECORD.length()), ISO_8859_1).equals(FIRST_RECORD)) throw format.foreign();
        source.position(Math.max(0, source.size() - LONGEST_COMMENT - LAST_RECORD_BYTES));
        var tail = new String(in.readAllBytes(), ISO_8859_1);
        if (tail.lastIndexOf(LAST_RECORD, tail.length() - LAST_RECORD_BYTES) < 0) throw format.cutShort();
        source.position(0);
    }

    private Manifest unpack(int latestSchema) throws IOException {
        Files.createDirectory(folder.resolve("tables"));
        Manifest manifest = null;
        var seen = new HashSet<String>();
        try (var zip = new ZipInputStream(new BufferedInputStream(Channels.newInputStream(source)))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName();
                if (!NAME.matcher(name).matches() || !seen.add(name) || seen.size() > MOST_FILES) {
                    throw manifest == null
                            ? format.foreign()
                            : format.damaged("“" + BadRow.shortened(name) + "” does not belong in it.");
                }
                var file = folder.resolve(name);
                try (var out = entry.isDirectory() ? OutputStream.nullOutputStream() : Files.newOutputStream(file)) {
                    copy(zip, out);
                }
                if (name.equals(Manifest.FILE)) manifest = Manifest.read(file, format, latestSchema);
            }
        }
        if (manifest == null) throw format.foreign();
        for (String table : manifest.tables()) {
            if (!seen.contains(Archive.fileOf(table))) {
                throw format.damaged("the table “" + BadRow.shortened(table) + "” is missing.");
            }
        }
        return manifest;
    }

    private void copy(InputStream in, OutputStream out) throws IOException {
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            unpacked += count;
            if (format != ArchiveFormat.BACKUP && unpacked > ANY_GROWTH_BELOW + MOST_GROWTH * source.position()) {
                throw Refusal.badInput("This file unpacks to over " + MOST_GROWTH + " times its size, which no "
                        + format.noun + " does.");
            }
            if (unpacked > format.mostUnpackedBytes) {
                throw Refusal.badInput("This " + format.noun + " is too large: the limit is "
                        + (format.mostUnpackedBytes >> 30) + " GB once it is unpacked.");
            }
            if (unpacked > room)
                throw Refusal.conflict("The server’s disk has no room to unpack this " + format.noun + ".");
            out.write(buffer, 0, count);
        }
    }
}
