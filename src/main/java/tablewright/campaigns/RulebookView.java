package tablewright.campaigns;

import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Keyed;

/**
 * What the rulebook page shows.
 *
 * @param sought the entry that a line of a log linked to, if any
 */
record RulebookView(
        RuleChoices choices,
        String query,
        Scope scope,
        List<RuleTexts.Entry> entries,
        RuleTexts.@Nullable Entry sought) {

    /** How much of the book is shown. */
    enum Scope implements Keyed {
        EVERYTHING,
        RULINGS_AND_TABLES,
        CHANGED;

        boolean covers(Article article) {
            return switch (this) {
                case EVERYTHING -> true;
                case RULINGS_AND_TABLES -> article.hasSettings();
                case CHANGED -> article.hasChanges();
            };
        }
    }

    record Chapter(String key, String name, List<Article> articles) {}

    record Article(RuleTexts.Entry entry, RuleChoices choices, boolean sought) {
        public String key() {
            return entry.key();
        }

        /** Our own text, never a user's. */
        public RawString body() {
            // A table scrolls sideways on a phone, so the keyboard must be able to reach it.
            return new RawString(entry.html().replace("<table>", "<table tabindex=\"0\">"));
        }

        public boolean isInForce() {
            return entry.source().isInForce(choices);
        }

        public boolean hasSettings() {
            return isInForce() && !(entry.rulings().isEmpty() && entry.tables().isEmpty());
        }

        /** Whether the DM has departed from Tablewright's own rulings or figures here. */
        public boolean hasChanges() {
            return entry.rulings().stream().anyMatch(this::isAlternative)
                    || entry.tables().stream()
                            .flatMap(it -> it.cells().stream())
                            .anyMatch(this::isChanged);
        }

        public boolean isAlternative(Ruling ruling) {
            return new Settings(choices.settings()).isAlternative(ruling);
        }

        public String value(RuleTable.Cell cell) {
            return new Settings(choices.settings()).value(cell);
        }

        public boolean isChanged(RuleTable.Cell cell) {
            return !value(cell).equals(cell.usual());
        }
    }

    public List<Scope> scopes() {
        return List.of(Scope.values());
    }

    public List<Chapter> chapters() {
        var shown = new ArrayList<>(entries);
        if (sought != null && !shown.contains(sought)) {
            shown.add(sought);
        }
        return RuleTexts.CHAPTERS.stream()
                .map(name -> new Chapter(
                        name.toLowerCase(Locale.ROOT).replace(' ', '-'),
                        name,
                        shown.stream()
                                .filter(entry -> entry.source().chapter().equals(name))
                                .map(entry -> new Article(entry, choices, entry.equals(sought)))
                                .filter(scope::covers)
                                .toList()))
                .filter(chapter -> !chapter.articles().isEmpty())
                .toList();
    }
}
