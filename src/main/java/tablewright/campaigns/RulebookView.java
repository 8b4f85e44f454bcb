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

/**
 * What the rulebook page shows.
 *
 * @param sought the entry that a line of a log linked to, if any
 */
record RulebookView(
        RuleChoices choices, String query, List<RuleTexts.Entry> entries, RuleTexts.@Nullable Entry sought) {
    record Chapter(String key, String name, List<Article> articles) {}

    record Article(RuleTexts.Entry entry, RuleChoices choices, boolean sought) {
        public String key() {
            return entry.key();
        }

        /** Our own text, never a user's. */
        public RawString body() {
            return new RawString(entry.html());
        }

        public boolean isInForce() {
            return entry.source().isInForce(choices);
        }

        public boolean hasSettings() {
            return isInForce() && !(entry.rulings().isEmpty() && entry.tables().isEmpty());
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
                                .toList()))
                .filter(chapter -> !chapter.articles().isEmpty())
                .toList();
    }
}
