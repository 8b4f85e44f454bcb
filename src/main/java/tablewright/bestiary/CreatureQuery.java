package tablewright.bestiary;

import java.util.List;
import java.util.regex.Pattern;
import tablewright.platform.api.SearchWords;
import tablewright.rules.dice.BadInput;

/** What a DM typed into a search box: words, and the challenge ratings to keep. */
record CreatureQuery(List<String> words, double lowestChallenge, double highestChallenge) {
    static final int MAX_LENGTH = 200;

    private static final String RATING = "(\\d+/[1-9]\\d*|\\d*[.,]\\d+|\\d+)";

    /** Any number is a challenge, with or without "cr". */
    private static final Pattern CHALLENGE = Pattern.compile("(?:\\b(?:cr|challenge(?: rating)?)[\\s:=]*)?" + RATING
            + "(?:\\s*(?:[\\p{Pd}\u2212]|to)\\s*" + RATING + ")?");

    static CreatureQuery parse(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new BadInput("A search can be at most " + MAX_LENGTH + " characters long.");
        }
        var text = SearchWords.plain(typed).replaceAll("\\s*[/\u2044]\\s*", "/");
        var challenge = CHALLENGE.matcher(text);
        if (!challenge.find()) {
            return new CreatureQuery(SearchWords.of(text), 0, Double.MAX_VALUE);
        }
        double from = challengeValue(challenge.group(1));
        double to = challenge.group(2) == null ? from : challengeValue(challenge.group(2));
        return new CreatureQuery(SearchWords.of(challenge.replaceFirst(" ")), Math.min(from, to), Math.max(from, to));
    }

    static double challengeValue(String rating) {
        String[] fraction = rating.replace(',', '.').split("/", 2);
        return Double.parseDouble(fraction[0]) / (fraction.length == 1 ? 1 : Double.parseDouble(fraction[1]));
    }

    boolean allows(double challenge) {
        return challenge >= lowestChallenge && challenge <= highestChallenge;
    }
}
