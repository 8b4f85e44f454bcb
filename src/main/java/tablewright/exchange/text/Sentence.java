package tablewright.exchange.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A sentence from which the phrases that are understood are taken one by one. What is left tells whether the DM has
 * to read it. Only a bounded length is searched, so no pattern can take long.
 */
final class Sentence {
    private static final int LONGEST = 600;
    private static final Pattern NOUN = Pattern.compile("\\b(?:the|this|that) [a-z\"-]+(?:'s)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d']+");
    private static final Pattern PROVISO = Pattern.compile("\\b(?:if|unless|when|whenever|while|instead|provided)\\b");
    private static final Pattern OTHER_AMOUNT = Pattern.compile("(?:^|(?<=damage),? )or \\d.*");
    private static final Pattern RULES = Pattern.compile("\\d|\\b(?:damage|(?:dis)?advantage|attacks?|checks?|speed|"
            + "actions?|points|can't|immune|dies|spells?|turns?|until|if|unless|only|non|isn't|obscured|against|grappl\\w+|"
            + Harms.CONDITIONS + "|" + Targets.TYPES + ")\\b");
    private static final Set<String> FILLER = Set.of(("a an and or the it its is are be of to on in by with also then "
                    + "must make makes succeed succeeds take takes taking target targets creature creatures each that "
                    + "this has have can plus extra additional addition he she his her they their them one magically "
                    + "from as for but")
            .split(" "));

    private final String printed;
    private final StringBuilder rest;
    private boolean doubtful;

    Sentence(String printed, Fighter fighter) {
        this(printed, fighter.shortenName(Prose.shortened(printed, LONGEST).toLowerCase(Locale.ROOT)));
        doubtful = printed.length() > LONGEST;
    }

    private Sentence(String printed, String rest) {
        this.printed = printed;
        this.rest = new StringBuilder(rest);
    }

    static List<Sentence> of(String text, Fighter fighter) {
        return Prose.sentences(text).stream()
                .map(it -> new Sentence(it, fighter))
                .toList();
    }

    String printed() {
        return printed;
    }

    String rest() {
        return rest.toString();
    }

    Optional<MatchResult> find(Phrase phrase) {
        if (rest.indexOf(phrase.cue()) < 0) return Optional.empty();
        var found = phrase.pattern().matcher(rest.toString());
        return found.find() ? Optional.of(found.toMatchResult()) : Optional.empty();
    }

    Optional<MatchResult> take(Phrase phrase) {
        var found = find(phrase);
        found.ifPresent(it -> blank(it.start(), it.end()));
        return found;
    }

    boolean takes(Phrase phrase) {
        return take(phrase).isPresent();
    }

    List<MatchResult> takeAll(Phrase phrase) {
        var all = new ArrayList<MatchResult>();
        for (var found = take(phrase); found.isPresent(); found = take(phrase)) all.add(found.get());
        return all;
    }

    /** Takes all before this place, as a sentence of its own. */
    Sentence takeUpTo(int end) {
        var head = new Sentence(printed, rest.substring(0, end));
        blank(0, end);
        return head;
    }

    /** Sets aside a clause that hangs on something not understood, with all after it. False if there is none. */
    boolean dropProviso() {
        var other = OTHER_AMOUNT.matcher(rest);
        if (rest.indexOf("or ") >= 0 && other.find()) {
            blank(other.start(), other.end());
            doubt();
        }
        var proviso = PROVISO.matcher(rest);
        if (!proviso.find()) return false;
        int at = proviso.start();
        blank(Math.max(0, Math.max(rest.lastIndexOf(", and ", at), rest.lastIndexOf(";", at))), rest.length());
        doubt();
        return true;
    }

    /** The DM is to read it, whatever is taken from it. */
    void doubt() {
        doubtful = true;
    }

    /** Whether only the words between phrases are left. */
    boolean isSpent() {
        return !doubtful
                && WORD.matcher(NOUN.matcher(rest).replaceAll(""))
                        .results()
                        .allMatch(it -> FILLER.contains(it.group()));
    }

    /** Whether what is left only paints the scene: "The drake rears up and roars." */
    boolean isColor() {
        return !doubtful && !RULES.matcher(NOUN.matcher(rest).replaceAll("")).find();
    }

    private void blank(int start, int end) {
        rest.replace(start, end, " ".repeat(end - start));
    }
}
