package tablewright.exchange.creatures;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.creatures.PrintedLines.Printed;
import tablewright.exchange.text.AttackText;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.exchange.text.SpellcastingText;

/** Gathers the lines after a stat block's head into traits and actions, and mends the lines that a page has broken. */
final class PastedBody {
    private static final int MOST_WORDS = 7;
    private static final Pattern TITLE = Pattern.compile(
            "((?:\\d{1,2}[.:] |\\+\\d )?\\p{Lu}[^.:!?()]{0,60}+(?:\\([^()]{0,100}\\) ?){0,2})(?:[.:!](?: |$)|$)");
    private static final Pattern BEFORE_ATTACK = Pattern.compile(
            "(\\p{Lu}[^.:]{1,60}?)(?: -)? (?=(?:Melee|Ranged) (?:or Ranged )?(?:Weapon |Spell )?Attack)");
    private static final Pattern NOT_A_NAME = Pattern.compile(
            "(?i)(?:hit|miss|hit or miss|trigger|response|legendary action uses)"
                    + "|(?:first |second |subsequent )?(?:failures?|success)\\b.*|(?:melee|ranged) .*attack(?: roll)?|melee or|.* saving throw");
    private static final Pattern SENTENCE = Pattern.compile(
            "(?:The|It|Its|If|An?|On|In|While|When|This|That|Each|Any|He|She|They|You|Until|Otherwise)\\b.*");
    private static final Pattern SMALL_WORD =
            Pattern.compile("of|the|and|or|in|on|to|an?|from|with|for|at|by|into|\\P{L}.*");
    private static final Pattern BROKEN_WORD =
            Pattern.compile("(?<!\\b(?:non|half|foot|\\d\\w\\w))(?<=\\p{Ll}\\p{Ll})-$");
    private static final Pattern FURNITURE =
            Pattern.compile("\\d{1,3}|[\\d,]+ XP|(?:\\d{1,3} )?System Reference Document.*|Not for resale\\..*");
    private static final Pattern BESIDE_HEADING = Pattern.compile("\\(.*|[ :]");
    private static final Pattern TRAITS = Pattern.compile("(?i)special(?:traits|abilities)|features");
    private static final Pattern AFTER_TITLE = Pattern.compile("[.: -]{1,3}$");
    private static final Pattern BEFORE_TEXT = Pattern.compile("^[.:] ?");
    private static final Pattern FROM_BRACKET = Pattern.compile(" ?\\(.*");

    private final Block block;
    private final StringBuilder text = new StringBuilder();
    private Section section = Section.TRAITS;
    private String name = "";
    private boolean begun;
    private boolean over;
    private boolean inSpellList;

    /** Once one name is in bold type, all are. */
    private boolean marked;

    PastedBody(Block block) {
        this.block = block;
    }

    boolean hasBegun() {
        return begun;
    }

    boolean isOver() {
        return over;
    }

    /** Whether the line would open a section, a trait or an action. */
    boolean begins(Printed line) {
        var title = TITLE.matcher(line.text());
        return line.level() > 0
                || heading(line).isPresent()
                || !line.bold().isEmpty()
                || (title.lookingAt() && title.end() < line.text().length() && isInTitleCase(title.group(1)));
    }

    void add(Printed line, String next) {
        begun = true;
        var heading = heading(line);
        if (heading.isPresent()) {
            finish();
            section = heading.get();
        } else if (line.afterEnd() || (line.level() > 0 && line.level() < 3)) {
            over = true;
        } else if (line.level() > 0) {
            finish();
            if (section != Section.TRAITS) name = line.text();
        } else if (!FURNITURE.matcher(line.text()).matches() && !opens(line, next)) {
            goOn(line);
        }
    }

    void finish() {
        block.add(section, name, text.toString());
        name = "";
        text.setLength(0);
        inSpellList = false;
    }

    private static Optional<Section> heading(Printed line) {
        if (line.text().length() > "Legendary Actions (3/Round)   ".length()) return Optional.empty();
        var letters = BESIDE_HEADING.matcher(line.text()).replaceAll("");
        if (TRAITS.matcher(letters).matches()) return Optional.of(Section.TRAITS);
        return Stream.of(Section.values())
                .filter(it -> it.heading().replace(" ", "").equalsIgnoreCase(letters)
                        && letters.chars().anyMatch(Character::isUpperCase))
                .findFirst();
    }

    private boolean opens(Printed line, String next) {
        if (SpellcastingText.beginsList(line.text())) return false;
        int end = line.bold().length();
        if (end == 0) end = endOfName(line, next);
        var title = AFTER_TITLE.matcher(line.text().substring(0, end)).replaceFirst("");
        if (title.isEmpty() || NOT_A_NAME.matcher(title).matches()) return false;
        marked |= !line.bold().isEmpty();
        finish();
        name = title;
        var rest = line.text().substring(end).strip();
        // Some put the recharge outside the bold type.
        var after = rest.startsWith("(") ? rest.indexOf(')') : -1;
        if (after > 0) name += " " + rest.substring(0, after + 1);
        text.append(BEFORE_TEXT.matcher(rest.substring(after + 1)).replaceFirst(""));
        return true;
    }

    /** 0 if plain text does not open with a name here. */
    private int endOfName(Printed line, String next) {
        var beforeAttack = BEFORE_ATTACK.matcher(line.text());
        if (beforeAttack.lookingAt() && !beforeAttack.group(1).endsWith(" or")) return beforeAttack.end();
        var title = TITLE.matcher(line.text());
        if (!title.lookingAt() || section == Section.DESCRIPTION) return 0;
        var rest = line.text().substring(title.end());
        boolean afresh = text.isEmpty()
                ? name.isEmpty()
                : line.afterGap() || inSpellList || ".)!\"".indexOf(text.charAt(text.length() - 1)) >= 0;
        if (AttackText.isAttack(rest.isEmpty() ? next : rest) && (afresh || !rest.isEmpty())) return title.end();
        if (marked || !(afresh || title.group(1).contains("(Recharge"))) return 0;
        boolean stopped = title.end() > title.end(1);
        if (isInTitleCase(title.group(1)))
            return stopped || (!inSpellList && SENTENCE.matcher(next).matches()) ? title.end() : 0;
        boolean brief = title.group(1).split(" ", -1).length <= 3
                && !SENTENCE.matcher(title.group(1)).matches();
        return brief && !inSpellList && SENTENCE.matcher(rest).matches() ? title.end() : 0;
    }

    private static boolean isInTitleCase(String title) {
        var words = FROM_BRACKET.matcher(title).replaceAll("").strip().split(" ", -1);
        return words.length <= MOST_WORDS
                && Stream.of(words)
                        .allMatch(word -> word.isEmpty()
                                || Character.isUpperCase(word.charAt(0))
                                || SMALL_WORD.matcher(word).matches());
    }

    private void goOn(Printed line) {
        boolean list = SpellcastingText.beginsList(line.text());
        inSpellList |= list;
        var tail = text.substring(Math.max(0, text.length() - 10));
        if (tail.endsWith("-") && Character.isLowerCase(line.text().charAt(0))) {
            if (BROKEN_WORD.matcher(tail).find()) text.setLength(text.length() - 1);
        } else if (!text.isEmpty()) {
            boolean paragraph = line.afterGap() && (tail.endsWith(".") || inSpellList);
            text.append(list || paragraph ? '\n' : ' ');
        }
        text.append(line.text());
    }
}
