package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.Fighter;
import tablewright.exchange.text.GearNames;
import tablewright.exchange.text.Nodes;
import tablewright.exchange.text.Problem;
import tablewright.exchange.text.Prose;
import tablewright.exchange.text.Spanish;
import tablewright.rules.content.Ability;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Reads the figures at the head of a stat block into an entry. One that is missing or out of range gets a plain value. */
final class Head {
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_LINE = 300;
    private static final int MOST_REMARKS = 20;
    private static final int LARGEST_BONUS = 50;
    private static final int FARTHEST = 5280;
    private static final Pattern SIZE = pattern("\\b(tiny|small|medium|large|huge|gargantuan)\\b(?: or (?:\\w+))?");
    private static final Pattern DISTANCE =
            pattern("(?:\\b(walk|burrow|climb|fly|swim)\\w*(?: speed)?:? )?(\\d{1,4})(?!\\d)(?: ?(?:ft|feet|')\\.?)?");
    private static final Pattern SENSE =
            pattern("(blindsight|darkvision|tremorsense|truesight):? \\(?(\\d{1,4})(?: ?(?:ft|feet|')\\.?)?\\)?");
    private static final Pattern PASSIVE = pattern("passive (?:wisdom \\()?perception\\)?:? (\\d{1,2})");
    private static final Pattern BONUS = pattern("(\\p{L}[\\p{L} ]{1,20}?):? ?([+-] ?\\d{1,2}|\\d{1,2})");
    private static final Pattern RATING = pattern("^\\W?(\\d{1,2} ?/ ?\\d|\\d{0,2}\\.\\d{1,3}|\\d{1,2})(?!\\d)");
    private static final Pattern EXPERIENCE = pattern("(\\d[\\d,]{0,6}) ?XP|XP (\\d[\\d,]{0,6})");
    private static final Pattern PROFICIENCY = pattern("PB \\+?(\\d{1,2})");
    private static final Pattern WORD = pattern("[\\p{L}\\d]");
    private static final Pattern UP_TO_NUMBER = Pattern.compile("^\\D*\\d+");
    private static final Pattern ANOTHER_NUMBER = Pattern.compile("\\b\\d{2}");
    private static final Pattern BARE_HIDE = Pattern.compile("(?i)\\bhide\\b(?! armor)");
    private static final Pattern SHIELD = Pattern.compile("(?i)\\bshield\\b");
    private static final Pattern SHIELD_OR_BRACKET = Pattern.compile("\\bshield\\b|[()]");
    private static final Pattern NATURAL = Pattern.compile("[ ,]*+(?!(?:in|with|while) [ ,]*+.)(\\p{L}.*?)[ ,]*");

    private final Block block;
    private final GearNames gear;
    private final ObjectNode entry = Nodes.of();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
    private int proficiency;

    Head(Block block, GearNames gear) {
        this.block = block;
        this.gear = gear;
        var name = Prose.clean(Prose.shortened(block.name(), LONGEST_LINE)).replace('\n', ' ');
        if (name.isEmpty()) problems.add(new Problem("Name", "It has no name."));
        entry.put("name", name.isEmpty() ? "Unnamed creature" : Prose.shortened(name, LONGEST_NAME));
        readKind();
        readScores();
        readArmorClass();
        readHitPoints();
        readSpeeds();
        readBonuses(Line.SAVES, "saves", Ability.values());
        readBonuses(Line.SKILLS, "skills", Skill.values());
        readDefenses(Line.VULNERABILITIES, "vulnerabilities");
        readDefenses(Line.RESISTANCES, "resistances");
        readDefenses(Line.IMMUNITIES, "immunities");
        readDefenses(Line.CONDITION_IMMUNITIES, "conditionImmunities");
        readSenses();
        readChallenge();
        var languages = printed(Line.LANGUAGES);
        if (WORD.matcher(languages).find() && !languages.equalsIgnoreCase("none")) entry.put("languages", languages);
    }

    ObjectNode entry() {
        return entry;
    }

    List<Problem> problems() {
        return problems;
    }

    Fighter fighter() {
        return new Fighter(entry.path("name").asText(), scores, proficiency, gear);
    }

    private void readKind() {
        var kind = line(Line.KIND);
        int comma = kind.indexOf(',', Math.max(0, kind.indexOf('(') < kind.indexOf(',') ? kind.indexOf(')') : 0));
        var size = SIZE.matcher(comma < 0 ? kind : kind.substring(0, comma));
        boolean sized = size.find();
        entry.put("size", sized ? size.group(1) : "medium");
        if (!sized) guess(Line.KIND, "its size is Medium");
        var type = size.replaceFirst("").strip().toLowerCase(Locale.ROOT);
        entry.put("type", type.isEmpty() ? "creature" : Prose.shortened(type, LONGEST_NAME));
        if (comma >= 0)
            entry.put("alignment", Prose.shortened(kind.substring(comma + 1).toLowerCase(Locale.ROOT), LONGEST_LINE));
    }

    private void readScores() {
        var missing = new ArrayList<String>();
        for (var ability : Ability.values()) {
            var score = within(Amounts.number(block.score(ability)), 0, 99);
            scores.put(ability, Math.max(1, Math.min(30, score.orElse(10))));
            if (score.isEmpty()) missing.add(ability.label());
            if (score.isPresent() && within(score, 1, 30).isEmpty()) {
                problems.add(new Problem(
                        ability.label(), "Scores run from 1 to 30, so it has " + scores.get(ability) + "."));
            }
            entry.withObjectProperty("abilities").put(ability.key(), scores.get(ability));
        }
        if (!missing.isEmpty())
            problems.add(new Problem(
                    "Ability scores", "No score was found for " + String.join(", ", missing) + ", so it has 10."));
    }

    private void readArmorClass() {
        var line = line(Line.ARMOR_CLASS).toLowerCase(Locale.ROOT);
        var total = within(Amounts.number(line), 1, LARGEST_BONUS);
        if (total.isEmpty()) guess(Line.ARMOR_CLASS, "it is 10");
        var armorClass = entry.putObject("armorClass").put("total", total.orElse(10));
        var detail = UP_TO_NUMBER.matcher(line).replaceFirst("");
        // What follows another number is about that one: "15 with mage armor".
        var another = ANOTHER_NUMBER.matcher(detail);
        boolean hasAnother = another.find();
        var sources = hasAnother ? detail.substring(0, another.start()) : detail;
        var worn = gear.armor(sources + " " + BARE_HIDE.matcher(line(Line.GEAR)).replaceAll(""))
                .filter(it -> !sources.contains("natural"));
        worn.ifPresent(it -> armorClass.put("armor", it.key()));
        if (SHIELD.matcher(sources + line(Line.GEAR)).find()) armorClass.put("shield", "shield");
        if (hasAnother || detail.strip().startsWith("+")) remark(Line.ARMOR_CLASS, printed(Line.ARMOR_CLASS));
        var natural = NATURAL.matcher(SHIELD_OR_BRACKET.matcher(sources).replaceAll(""));
        if (worn.isEmpty() && natural.matches())
            armorClass.put("natural", Prose.shortened(natural.group(1), LONGEST_NAME));
    }

    private void readHitPoints() {
        var line = line(Line.HIT_POINTS);
        var dice = Amounts.dice(line);
        boolean rolledOnly = line.matches("\\(?\\d*[dD]\\d.*");
        var average = within(
                rolledOnly
                        ? OptionalInt.of(Math.max(
                                1, (int) dice.map(Dice::mean).orElse(0.0).doubleValue()))
                        : Amounts.number(line),
                1,
                10_000);
        if (average.isEmpty()) guess(Line.HIT_POINTS, "it has 1");
        var rolled =
                dice.filter(it -> average.isPresent() && !it.terms().isEmpty()).orElse(Dice.flat(average.orElse(1)));
        entry.set("hitPoints", Nodes.of("dice", rolled, "average", average.orElse(1)));
        if (average.isPresent() && line.matches(".*\\p{L}{3}.*")) remark(Line.HIT_POINTS, printed(Line.HIT_POINTS));
    }

    private void readSpeeds() {
        var line = line(Line.SPEED).toLowerCase(Locale.ROOT);
        var speeds = entry.putObject("speeds");
        var found = DISTANCE.matcher(line.replaceAll("\\([^()]*\\)", ""));
        found.results()
                .forEach(it -> speeds.putIfAbsent(
                        Objects.requireNonNullElse(it.group(1), "walk"),
                        speeds.numberNode(Math.min(FARTHEST, Integer.parseInt(it.group(2))))));
        if (speeds.isEmpty()) {
            speeds.put("walk", 30);
            guess(Line.SPEED, "it is 30 ft");
        } else if (WORD.matcher(DISTANCE.matcher(line).replaceAll("").replace("hover", ""))
                .find()) {
            remark(Line.SPEED, printed(Line.SPEED));
        }
        entry.put("hovers", line.contains("hover") && speeds.has("fly"));
        int walk = speeds.path("walk").asInt();
        Stream.of("fly", "swim")
                .filter(gait -> walk <= 10 && speeds.path(gait).asInt() > walk)
                .findFirst()
                .ifPresent(gait -> entry.put("movesBy", gait));
    }

    private void readBonuses(Line line, String field, Keyed[] known) {
        var bonuses = entry.putObject(field);
        var rest = BONUS.matcher(line(line)).replaceAll(found -> {
            var name = found.group(1).strip().toLowerCase(Locale.ROOT).replace(' ', '-');
            var bonus = within(Amounts.number(found.group(2)), -LARGEST_BONUS, LARGEST_BONUS);
            var meant = Stream.of(known)
                    .filter(it -> bonus.isPresent()
                            && (it.key().equals(name) || it.label().equalsIgnoreCase(name)))
                    .findFirst();
            meant.ifPresent(it -> bonuses.put(it.key(), bonus.orElseThrow()));
            return meant.isPresent() ? "" : "$0";
        });
        if (WORD.matcher(rest).find()) remark(line, printed(line));
    }

    private void readDefenses(Line line, String field) {
        var defenses = new Defenses(line(line));
        if (line != Line.CONDITION_IMMUNITIES) entry.set(field, defenses.damage());
        if (line == Line.IMMUNITIES || line == Line.CONDITION_IMMUNITIES) {
            defenses.conditions()
                    .forEach(
                            it -> entry.withArrayProperty("conditionImmunities").add(it.key()));
        }
        if (!defenses.unread().isEmpty()) remark(line, String.join("; ", defenses.unread()));
    }

    private void readSenses() {
        var line = line(Line.SENSES).toLowerCase(Locale.ROOT);
        SENSE.matcher(line)
                .results()
                .forEach(it -> within(Amounts.number(it.group(2)), 5, FARTHEST)
                        .ifPresent(feet -> entry.withObjectProperty("senses").put(it.group(1), feet)));
        PASSIVE.matcher(line).results().forEach(it -> entry.put("passivePerception", it.group(1)));
        entry.put("blindBeyondSenses", line.contains("blind beyond"));
        var rest = PASSIVE.matcher(SENSE.matcher(line).replaceAll(""))
                .replaceAll("")
                .replaceAll("blind beyond th\\w+ \\w+", "");
        if (WORD.matcher(rest).find()) remark(Line.SENSES, printed(Line.SENSES));
    }

    private void readChallenge() {
        var line = line(Line.CHALLENGE);
        var rating = rating(line);
        if (rating.isEmpty()) guess(Line.CHALLENGE, "it is 0");
        var challenge = entry.putObject("challenge")
                .put("rating", rating.map(ChallengeRating::toString).orElse("0"));
        var experience = EXPERIENCE.matcher(line);
        if (experience.find())
            within(Amounts.number(experience.group()), 0, 1_000_000).ifPresent(it -> challenge.put("xp", it));
        var bonus = PROFICIENCY.matcher(line);
        var given = within(Amounts.number(bonus.find() ? bonus.group(1) : line(Line.PROFICIENCY)), 1, 20);
        given.ifPresent(it -> challenge.put("proficiency", it));
        proficiency = given.orElse(rating.orElse(new ChallengeRating(0)).proficiencyBonus());
    }

    private static Optional<ChallengeRating> rating(String line) {
        var rating = RATING.matcher(line);
        try {
            return rating.find() ? Optional.of(ChallengeRating.parse(rating.group(1))) : Optional.empty();
        } catch (BadInput noSuchRating) {
            return Optional.empty();
        }
    }

    private String printed(Line line) {
        return Prose.shortened(Prose.clean(Prose.shortened(block.line(line), LONGEST_LINE)), LONGEST_LINE)
                .replace('\n', ' ');
    }

    private String line(Line line) {
        return Prose.shortened(Spanish.toEnglish(printed(line)), LONGEST_LINE);
    }

    private void guess(Line line, String instead) {
        var fault = printed(line).isEmpty() ? "None was found" : "“" + printed(line) + "” cannot be used";
        problems.add(new Problem(line.label(), fault + ", so " + instead + "."));
    }

    private void remark(Line line, String text) {
        var remarks = entry.withArrayProperty("remarks");
        if (remarks.size() < MOST_REMARKS) remarks.add(Prose.shortened(line.label() + ": " + text, LONGEST_LINE));
        problems.add(new Problem(line.label(), "Kept as text for the DM: " + text));
    }

    private static OptionalInt within(OptionalInt number, int least, int most) {
        return number.stream().filter(it -> it >= least && it <= most).findFirst();
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
