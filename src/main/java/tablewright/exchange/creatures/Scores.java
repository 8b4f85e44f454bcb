package tablewright.exchange.creatures;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Ability;

/** Reads the table of ability scores, in whatever order a PDF or a web page gives its cells. */
final class Scores {
    private static final int LONGEST_LINE = 400;
    private static final Pattern CELL = Pattern.compile(
            "(?i)\\b(s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha)(?:ength|terity|stitution|elligence|dom|risma)?(?![a-z])"
                    + "|\\([^()]{0,8}\\)|([+-] ?\\d{1,2}|0\\b)|(\\d{1,2})|\\b(?:mod(?:ifier)?|save|score|stat|attribute|ability|abilities|choice)s?\\b");
    private static final String BETWEEN_CELLS = " ,:;/—-";

    private Scores() {}

    /** Whether a line is made of such cells alone. */
    static boolean isPart(String line) {
        if (line.length() >= LONGEST_LINE) return false;
        var cell = CELL.matcher(line).useTransparentBounds(true);
        int at = 0;
        while (at < line.length()) {
            if (cell.region(at, line.length()).lookingAt()) at = cell.end();
            else if (BETWEEN_CELLS.indexOf(line.charAt(at)) >= 0) at++;
            else return false;
        }
        return true;
    }

    /** Each score goes to the first ability still waiting for one. The 2024 layout follows it with a modifier and a save. */
    static void read(String cells, Block block) {
        var found = CELL.matcher(cells).results().toList();
        var waiting = new ArrayDeque<Ability>();
        if (found.stream().allMatch(cell -> cell.group(1) == null)) waiting.addAll(List.of(Ability.values()));
        Ability last = null;
        var bonuses = new ArrayList<Integer>();
        for (var cell : found) {
            if (cell.group(1) != null) {
                waiting.add(Ability.valueOf(cell.group(1).replace(" ", "").toUpperCase(Locale.ROOT)));
            } else if (cell.group(3) != null && !waiting.isEmpty()) {
                last = waiting.remove();
                block.score(last, cell.group(3));
                bonuses.clear();
            } else if (last != null && (cell.group(2) != null || cell.group(3) != null)) {
                bonuses.add(Amounts.number(cell.group()).orElse(0));
                // A PDF can lose a save's minus sign, so one that only differs in sign is the modifier.
                if (bonuses.size() == 2
                        && (cell.group(2) != null
                                ? !bonuses.get(0).equals(bonuses.get(1))
                                : Math.abs(bonuses.get(0)) != bonuses.get(1))) {
                    block.add(Line.SAVES, last.label() + " " + Amounts.signed(bonuses.get(1)));
                }
            }
        }
    }
}
