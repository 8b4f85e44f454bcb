package tablewright.access;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The files in {@code src/test/resources/routes}, whose README has the format. */
public final class RouteTable {
    private static final Path FOLDER = Path.of("src/test/resources/routes");
    private static final Pattern ROW = Pattern.compile("(\\d+)((?: slow| lenient| unsent)*) ([A-Z]+ .+)");

    /** One use of a route. */
    public record Row(
            Audience audience, int statements, boolean slow, boolean lenient, boolean unsent, Request request) {
        /** Those whom it is sent for, least trusted first. A slow one is sent once. */
        public List<String> served() {
            return audience.served().stream()
                    .limit(unsent ? 0 : slow ? 1 : Long.MAX_VALUE)
                    .toList();
        }

        public boolean reads() {
            return request.method().equals("GET");
        }
    }

    /** The name is empty unless its answer is kept. */
    record Stocking(String name, Request request) {}

    private final List<Row> rows = new ArrayList<>();
    final List<Stocking> stocking = new ArrayList<>();
    final Map<String, Request> made = new HashMap<>();
    final Map<String, Request> read = new HashMap<>();
    final List<Request> more = new ArrayList<>();
    final List<Request> secretChanges = new ArrayList<>();

    public RouteTable() {
        addFiles(".routes");
    }

    /** With the rows that need a server of their own, which come last. */
    public static RouteTable forDrill() {
        var table = new RouteTable();
        table.addFiles(".drill");
        return table;
    }

    private void addFiles(String ending) {
        try (var files = Files.list(FOLDER)) {
            for (var file :
                    files.filter(it -> it.toString().endsWith(ending)).sorted().toList()) {
                addAll(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Row> rows() {
        return rows;
    }

    private void addAll(Path file) throws IOException {
        Request last = null;
        int number = 0;
        for (var line : Files.readAllLines(file)) {
            var place = file.getFileName() + ":" + ++number;
            if (line.isBlank() || line.startsWith("#")) continue;
            var words = line.strip().split(" ", 2);
            switch (words[0]) {
                case "first" -> last.first().add(Request.read(place, words[1]));
                case "then" -> last.then().add(Request.read(place, words[1]));
                default -> last = add(place, words[0], words[1]);
            }
        }
    }

    private Request add(String place, String kind, String rest) {
        var row = ROW.matcher(rest);
        if (row.matches()) {
            var request = Request.read(place, "they " + row.group(3));
            rows.add(new Row(
                    Audience.valueOf(kind.toUpperCase(Locale.ROOT)),
                    Integer.parseInt(row.group(1)),
                    row.group(2).contains("slow"),
                    row.group(2).contains("lenient"),
                    row.group(2).contains("unsent"),
                    request));
            return request;
        }
        var named = rest.startsWith("$") ? rest.substring(1).split(" ", 2) : new String[] {"", rest};
        var name = named[0];
        var request = Request.read(place, named[1]);
        if (made.containsKey(name) || read.containsKey(name)) {
            throw new IllegalArgumentException(place + ": there is already a $" + name);
        }
        switch (kind) {
            case "make", "do" -> stocking.add(new Stocking(name, request));
            case "read" -> read.put(name, request);
            case "more" -> more.add(request);
            case "secretly" -> secretChanges.add(request);
            default -> throw new IllegalArgumentException(place + " cannot be read");
        }
        if (kind.equals("make")) made.put(name, request);
        return request;
    }
}
