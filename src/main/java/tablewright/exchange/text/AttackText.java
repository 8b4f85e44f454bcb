package tablewright.exchange.text;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;

/** Reads an attack up to the end of its damage, in the 2014 or the 2024 wording. */
public final class AttackText {
    private static final int LARGEST_BONUS = 50;
    private static final int MOST_PARTS = 6;
    private static final int LONGEST_HEAD = 400;
    private static final Pattern OPENING = pattern(
            "\\b(?:melee|ranged|weapon|spell) attack(?: roll)?(?: ?[:.]| (?=[+-]\\d))|^attack(?: roll)?:|[+-] ?\\d{1,2},? to hit");
    private static final Pattern BONUS =
            pattern("([+-] ?\\d{1,2}),? to hit|attack(?: roll)? ?[:.]? ?([+-]? ?\\d{1,2})\\b(?! ?f)");
    private static final Pattern HIT = pattern("(?<!to )\\bhit\\b ?[:.]?(?! or miss| points)|\\bdamage:");
    private static final Pattern DISTANCE = pattern(
            "(?:(reach|ranged?):? ?)?(?<![\\d+])(\\d{1,4})(?: ?(?:ft\\.?)? ?/ ?(\\d{1,4}))?( ?(?:ft|feet|foot|'))?");
    private static final Pattern TARGET = pattern("\\bone (?!target\\W*$|creature\\W*$).{3,}");
    private static final Pattern FIRST = pattern("[ ,]*(?:the target takes )?" + Amounts.DAMAGE);
    private static final Pattern BARE_DICE = pattern(" *(" + Amounts.AMOUNT + ")(?=[.,]|$)");
    private static final Pattern MORE = pattern(",? (?:plus|and|\\+) (?:an? (?:extra|additional) )?(?>" + Amounts.DAMAGE
            + ")(?!,? (?:if|while|when|against|to|at the|on a)\\b)");
    private static final Pattern TWO_HANDED = pattern(
            ",? \\(?or " + Amounts.DAMAGE
                    + " (?:if|when) (?:used|wielded|held) (?:with|in) (?:two|both) hands(?: to make a melee attack| in melee)?\\)?");
    private static final Pattern AT_RANGE = pattern("(?: in melee)?,? or " + Amounts.DAMAGE + " at range");
    private static final Pattern THINNED =
            pattern(",? or " + Amounts.DAMAGE + " if the swarm (?:has half of its hit points or fewer|is bloodied)");

    private final String text;
    private final ObjectNode attack = Nodes.of();
    private final List<Damage> damage = new ArrayList<>();
    private final List<String> guesses = new ArrayList<>();
    private final String head;
    private int at;

    AttackText(String name, String text, Fighter fighter) {
        this.text = text;
        var hit = HIT.matcher(text);
        boolean told = hit.find() && hit.start() < LONGEST_HEAD;
        at = told ? hit.end() : endOfHead(text);
        head = text.substring(0, told ? hit.start() : at).strip().toLowerCase(Locale.ROOT);
        readDistances();
        readBonus(name, fighter);
        readDamage();
    }

    /** Whether the text begins as an attack does. */
    public static boolean isAttack(String text) {
        var opening = OPENING.matcher(text).region(0, Math.min(text.length(), LONGEST_HEAD / 4));
        return opening.find() && (opening.start() < "melee or ranged weapon".length() || hasBonus(text));
    }

    /** Whether it gives its bonus to hit as a number. */
    public static boolean hasBonus(String text) {
        var start = Prose.shortened(text, LONGEST_HEAD);
        return BONUS.matcher(start).find() && !start.contains("to hit with spell");
    }

    ObjectNode attack() {
        return attack;
    }

    /** What had to be made up, in words for the DM. */
    List<String> guesses() {
        return guesses;
    }

    /** What follows its damage. */
    String rider() {
        return text.substring(at).replaceFirst("^[ .,;]+(?:and )?", "");
    }

    /** Whom it can be made against, if not just anyone: "one prone creature". */
    Optional<String> target() {
        return TARGET.matcher(head).results().map(MatchResult::group).findFirst();
    }

    /** With no "Hit:", the head runs up to the damage. */
    private static int endOfHead(String text) {
        var damage = FIRST.matcher(text).region(0, Math.min(text.length(), LONGEST_HEAD));
        return damage.find() ? damage.start() : Math.min(text.length(), LONGEST_HEAD);
    }

    private void readDistances() {
        boolean melee = head.contains("melee");
        boolean ranged = head.contains("ranged");
        for (var found : DISTANCE.matcher(head).results().toList()) {
            var label = Objects.requireNonNullElse(found.group(1), "");
            if (label.isEmpty() && found.group(4) == null) continue;
            int feet = Math.max(5, Math.min(5280, Integer.parseInt(found.group(2))));
            if (found.group(3) != null || (ranged && !melee) || (label.startsWith("range") && (ranged || !melee))) {
                int far = found.group(3) == null ? feet : Math.max(feet, Integer.parseInt(found.group(3)));
                attack.putIfAbsent("range", attack.textNode(feet + "/" + far));
            } else {
                attack.putIfAbsent("reach", attack.numberNode(feet));
            }
        }
        if (attack.isEmpty() && ranged && !melee) {
            attack.put("range", "30");
            guesses.add("It gives no range, so that is 30 ft.");
        } else if (!attack.has("reach") && (melee || attack.isEmpty())) {
            attack.put("reach", 5);
        }
    }

    private void readBonus(String name, Fighter fighter) {
        boolean spell = head.contains("spell attack");
        boolean melee = attack.has("reach");
        var weapon = fighter.gear()
                .weapon(name)
                .filter(it -> !spell && (it.ranged() != melee || it.properties().contains(Weapon.Property.THROWN)));
        weapon.ifPresent(it -> attack.put("weapon", it.key()));
        if (spell) attack.put("potency", "spell");
        var physical = melee || weapon.filter(it -> !it.ranged()).isPresent()
                ? List.of(Ability.STR, Ability.DEX)
                : List.of(Ability.DEX, Ability.STR);
        var abilities = spell ? SpellcastingText.ABILITIES : physical;
        var bonus = BONUS.matcher(head);
        var printed = bonus.find() ? Amounts.number(bonus.group()) : OptionalInt.empty();
        int toHit = printed.orElse(fighter.proficiency() + fighter.modifier(fighter.best(abilities)));
        toHit = Math.max(-LARGEST_BONUS, Math.min(LARGEST_BONUS, toHit));
        if (!printed.equals(OptionalInt.of(toHit))) {
            guesses.add("It gives no bonus to hit that can be used, so that is " + Amounts.signed(toHit) + ".");
        }
        attack.put("toHit", toHit)
                .put("ability", fighter.behind(toHit, abilities).key());
    }

    private void readDamage() {
        next(FIRST)
                .ifPresentOrElse(
                        this::addDamage,
                        () -> next(BARE_DICE)
                                .flatMap(it -> Amounts.dice(it.group(1)))
                                .ifPresent(dice -> {
                                    damage.add(new Damage(dice, DamageType.UNTYPED));
                                    guesses.add("It gives no type of damage, so no armor or resistance touches it.");
                                }));
        for (int before = -1; !damage.isEmpty() && before < at && damage.size() < MOST_PARTS; ) {
            before = at;
            next(MORE).ifPresent(this::addDamage);
            next(TWO_HANDED)
                    .flatMap(Amounts::damage)
                    .ifPresent(it -> attack.put("twoHanded", it.dice().toString()));
            next(AT_RANGE)
                    .flatMap(Amounts::damage)
                    .ifPresent(it -> attack.put("atRange", it.dice().toString()));
            // The Swarm trait halves the dice.
            next(THINNED).ifPresent(it -> at = it.end());
        }
        attack.set("damage", Nodes.list(damage.toArray()));
    }

    private void addDamage(MatchResult found) {
        var read = Amounts.damage(found);
        read.ifPresent(damage::add);
        if (read.isEmpty() || Amounts.saysMore(found) || read.get().type() == DamageType.UNTYPED) {
            guesses.add("“" + found.group().strip() + "” counts as "
                    + read.map(Damage::toString).orElse("no") + " damage.");
        }
    }

    private Optional<MatchResult> next(Pattern pattern) {
        var found = pattern.matcher(text).region(at, text.length());
        if (!found.lookingAt()) return Optional.empty();
        at = found.end();
        return Optional.of(found.toMatchResult());
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
