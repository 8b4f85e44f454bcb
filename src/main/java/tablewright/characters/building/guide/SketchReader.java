package tablewright.characters.building.guide;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.rules.build.Build;
import tablewright.rules.build.Decision;
import tablewright.rules.build.Library;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.dice.BadInput;

/** Brings a posted sketch up to date with the controls that its page showed. */
final class SketchReader {
    static final int LONGEST_NAME = 60;

    /** In a choice of this many or fewer, one tick too many takes the place of the oldest. */
    static final int FEW = 4;

    private static final int LONGEST_TEXT = 2000;
    private static final int MOST_EXTRAS = 60;
    private static final int MOST_GAINED = 200;

    private final Map<String, List<String>> fields;
    private final Errand errand;
    private final Library library;
    private final Sketch before;

    SketchReader(Map<String, List<String>> fields, Errand errand) {
        this.errand = errand;
        this.fields = fields;
        this.library = errand.library();
        try {
            this.before = Notation.read(Notation.parse(value("sketch", "")), Sketch.class);
        } catch (Notation.Unreadable damaged) {
            throw Refusal.badInput("This form cannot be read. Open the page again.");
        }
    }

    Sketch read() {
        var classes = classes();
        String first = classes.isEmpty() ? "" : classes.get(0).key();
        var method =
                Fields.choice(ScoreMethod.class, "method", value("method", "")).orElse(before.method());
        var sheet = new ScoreSheet(library);
        boolean rolls = method == ScoreMethod.ROLLED && (before.pool().isEmpty() || pressed("roll-scores"));
        var pool = rolls ? ScoreMethod.roll(sheet.keys().size(), new SplittableRandom()) : before.pool();
        Map<String, Integer> scores;
        if (method != ScoreMethod.TYPED && (rolls || method != before.method())) {
            scores = sheet.arranged(
                    method == ScoreMethod.ROLLED
                            ? pool
                            : ScoreMethod.array(sheet.keys().size()),
                    first);
        } else if (method != ScoreMethod.TYPED && !first.equals(before.firstClass())) {
            scores = sheet.arranged(sheet.values(before), first);
        } else {
            scores = scores(method, sheet);
        }
        return new Sketch(
                Fields.choice(Step.class, "step", value("go", "")).orElse(before.step()),
                Fields.optionalText("Name", value("name", before.name()), LONGEST_NAME),
                value("race", before.race()),
                value("background", before.background()),
                classes,
                Fields.wholeNumber("Level", value("level", Integer.toString(before.level())), 1, Build.HIGHEST_LEVEL),
                method,
                scores,
                pool,
                answers(),
                Map.of(),
                extras(),
                allowed(),
                roll(first));
    }

    /** The options that have just been ticked, as the DM's waivers would name them. */
    List<String> justTicked() {
        return before.shown().entrySet().stream()
                .flatMap(it -> all("c." + it.getKey()).stream()
                        .filter(key -> !it.getValue().contains(key))
                        .map(key -> Decision.waiver(it.getKey(), key)))
                .toList();
    }

    private List<Sketch.Share> classes() {
        if (!fields.containsKey("class")) return before.classes();
        var shares = new LinkedHashMap<String, Integer>();
        shares.put(value("class", ""), 1);
        for (int row = 0; fields.containsKey("more." + row); row++) {
            int levels = Fields.wholeNumber("Levels", value("levels." + row, "1"), 1, Build.HIGHEST_LEVEL);
            if (!value("more." + row, "").isEmpty()) shares.putIfAbsent(value("more." + row, ""), levels);
        }
        return shares.entrySet().stream()
                .map(it -> new Sketch.Share(it.getKey(), it.getValue()))
                .toList();
    }

    /** Where the scores are handed out, the ability that had the new score gets the old one. */
    private Map<String, Integer> scores(ScoreMethod method, ScoreSheet sheet) {
        var scores = new TreeMap<>(before.scores());
        for (String key : sheet.keys()) {
            var typed = Fields.optionalWholeNumber("A score", value("score." + key, ""), 1, ScoreMethod.HIGHEST_TYPED);
            Integer had = scores.get(key);
            if (typed.isEmpty() || Objects.equals(before.scores().get(key), typed.getAsInt())) continue;
            if (had != null && (method == ScoreMethod.STANDARD_ARRAY || method == ScoreMethod.ROLLED)) {
                scores.entrySet().stream()
                        .filter(it -> it.getValue() == typed.getAsInt())
                        .findFirst()
                        .ifPresent(it -> it.setValue(had));
            }
            scores.put(key, typed.getAsInt());
        }
        return scores;
    }

    private Map<String, List<String>> answers() {
        var answers = new TreeMap<>(before.answers());
        before.shown().forEach((id, was) -> {
            var ticked = all("c." + id).stream()
                    .map(it -> Fields.optionalText("An answer", it, LONGEST_TEXT))
                    .filter(it -> !it.isEmpty())
                    .toList();
            if (Set.copyOf(ticked).equals(Set.copyOf(was))) return;
            var oldestFirst = Stream.concat(was.stream().filter(ticked::contains), ticked.stream())
                    .distinct()
                    .toList();
            int count = errand.counts(before).getOrDefault(id, 0);
            answers.put(id, oldestFirst.subList(Math.max(0, oldestFirst.size() - count), oldestFirst.size()));
        });
        return answers;
    }

    private List<Build.Extra> extras() {
        var extras = new ArrayList<>(before.extras());
        Fields.optionalWholeNumber("The feature", value("remove", ""), 0, extras.size() - 1)
                .ifPresent(extras::remove);
        if (pressed("add-listed")) {
            extras.add(new Build.Extra(
                    Fields.text("A feat or feature", value("listed", ""), LONGEST_TEXT),
                    fields.containsKey("counted"),
                    null));
        }
        // Text that was typed is never lost to another button.
        if (pressed("add-own")
                || (!value("own.name", "").isBlank()
                        && !value("go", value("do", "")).isEmpty())) {
            String name = Fields.text("The feature's name", value("own.name", ""), LONGEST_NAME);
            extras.add(new Build.Extra(
                    SearchWords.newKey(name),
                    false,
                    new Build.Note(
                            name,
                            Fields.paragraphs("What it does", value("own.text", ""), LONGEST_TEXT),
                            Fields.optionalWholeNumber("Uses", value("own.uses", ""), 0, 100)
                                    .orElse(0),
                            value("own.rest", "").equals("short"))));
        }
        if (extras.size() > MOST_EXTRAS)
            throw new BadInput("A character can have at most " + MOST_EXTRAS + " extra features.");
        return extras;
    }

    private List<String> allowed() {
        return Stream.concat(
                        before.allowed().stream().filter(it -> !all("breach").contains(it)), all("allow").stream())
                .distinct()
                .toList();
    }

    private int roll(String classKey) {
        if (pressed("roll-hit-points"))
            return 1 + new SplittableRandom().nextInt(library.hitDie(classKey, errand.facts(before)));
        if (!classKey.equals(before.firstClass())) return 0;
        return Fields.optionalWholeNumber("Hit points", value("roll", ""), 0, MOST_GAINED)
                .orElse(0);
    }

    boolean pressed(String button) {
        return value("do", "").equals(button);
    }

    String value(String name, String otherwise) {
        return all(name).stream().findFirst().orElse(otherwise);
    }

    private List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }
}
