package tablewright.exchange.text;

import java.util.regex.Pattern;

/**
 * A turn of phrase, in lower case.
 *
 * @param cue letters that every match has, so that most sentences never meet the pattern
 */
record Phrase(String cue, Pattern pattern) {
    /** The creature itself, once {@link Sentence} has shortened its name. */
    static final String IT = "(?:the [\\w\"-]{1,30}|it|he|she)";

    static final String FEET = "(\\d{1,4})[ -]?(?:feet|foot|ft\\b\\.?)";
    static final String ABILITY = "(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?";

    static Phrase of(String cue, String pattern) {
        return new Phrase(cue, Pattern.compile(pattern));
    }
}
