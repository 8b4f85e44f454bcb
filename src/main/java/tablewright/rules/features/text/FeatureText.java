package tablewright.rules.features.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.features.Affected;
import tablewright.rules.features.Kit;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.sheet.Sheet;

/** Describes features, for stat blocks and for the hints on buttons. */
public final class FeatureText {
    private static final int LONGEST_HINT = 90;

    private FeatureText() {}

    public enum Section implements Keyed {
        TRAITS,
        ACTIONS,
        BONUS_ACTIONS,
        REACTIONS,
        LEGENDARY_ACTIONS
    }

    /** {@code needsRuling} is whether all or part of it is left to the DM. */
    public record Entry(String heading, Section section, String text, boolean needsRuling) {}

    /** All but the parts of attacks, by section. Features that share a name and a section make one entry. */
    public static List<Entry> of(Sheet sheet) {
        var entries = new ArrayList<Entry>();
        for (var section : Section.values()) {
            var byName = new LinkedHashMap<String, List<Feature>>();
            for (var feature : sheet.creature().features()) {
                if (feature.use() != Use.ATTACK && sectionOf(feature) == section) {
                    byName.computeIfAbsent(feature.name(), name -> new ArrayList<>())
                            .add(feature);
                }
            }
            byName.values()
                    .forEach(parts -> entries.add(new Entry(
                            heading(parts.get(0)),
                            section,
                            describeAll(parts, sheet),
                            parts.stream().anyMatch(Feature::needsRuling))));
        }
        return entries;
    }

    /** What else there is to say of an attack; empty if nothing. */
    public static String riders(String attack, Sheet sheet) {
        return describeAll(
                sheet.creature().features().stream()
                        .filter(it -> it.use() == Use.ATTACK && it.name().equalsIgnoreCase(attack))
                        .toList(),
                sheet);
    }

    private static String describeAll(List<Feature> features, Sheet sheet) {
        return Phrases.sentences(features.stream().map(it -> describe(it, sheet)));
    }

    private static Section sectionOf(Feature feature) {
        return switch (feature.use()) {
            case ACTION -> Section.ACTIONS;
            case BONUS_ACTION -> feature.trigger() == null ? Section.BONUS_ACTIONS : Section.TRAITS;
            case REACTION -> Section.REACTIONS;
            case LEGENDARY_ACTION -> Section.LEGENDARY_ACTIONS;
            default -> Section.TRAITS;
        };
    }

    /** {@code Fire Breath (Recharge 5-6)} */
    public static String heading(Feature feature) {
        var level = feature.spellLevel();
        String tags = Stream.of(
                        level == null ? "" : level == 0 ? "Cantrip" : "Level " + level + " spell",
                        limit(feature.limit()),
                        feature.cost() > 1 ? "Costs " + feature.cost() : "")
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(", "));
        return tags.isEmpty() ? feature.name() : (feature.name() + " (" + tags + ")").replace(") (", ", ");
    }

    private static String limit(@Nullable Limit limit) {
        if (limit instanceof Limit.Recharge it) {
            return "Recharge " + it.from() + (it.from() == 6 ? "" : "-6");
        } else if (limit instanceof Limit.PerDay it) {
            return it.uses() + "/Day";
        } else if (limit instanceof Limit.PerRest it) {
            return it.uses() + "/Rest";
        } else if (limit instanceof Limit.Charges it) {
            var more = it.eachMore();
            return Phrases.count(it.cost(), "charge")
                    + (more == null ? "" : ", +" + more + " for each one more")
                    + (more == null || it.atMost() == 0 ? "" : " up to " + it.atMost());
        } else if (limit instanceof Limit.Spends it) {
            return it.cost() + " " + it.from();
        } else if (limit instanceof Limit.SharedWith it) {
            return "Shared with " + it.feature();
        }
        return limit == null ? "" : "1/Turn";
    }

    public static String describe(Feature feature, Sheet sheet) {
        return describe(
                feature,
                listed -> difficulty(listed, feature, sheet),
                sheet.rules().defense().toBeatName());
    }

    /** A DC that is left out is the creature's spell save DC. */
    private static int difficulty(int listed, Feature feature, Sheet sheet) {
        var creature = sheet.creature();
        int plain = listed > 0 ? listed : SpellFigures.listedDc(creature, SpellFigures.usualPower(creature));
        return sheet.difficulty(plain, feature.magical()).value();
    }

    /** In plain 5e, for a feature that is not yet anybody's. */
    public static String describe(Feature feature) {
        return describe(feature, listed -> listed, "AC");
    }

    private static String describe(Feature feature, IntUnaryOperator difficulty, String armorClass) {
        var words = new OutcomeText(concernsOnlyItself(feature) ? "it" : "the target", difficulty, armorClass);
        String requires = RequirementText.of(feature.requires());
        var modifiers = ModifierText.of(feature.modifiers(), words.armorClass());
        String modified = modifiers.isEmpty() ? "" : bearer(feature) + " " + Phrases.all(modifiers);
        var clauses = new ArrayList<String>();
        if (feature.use() == Use.ATTACK) {
            clauses.add(limit(feature.limit()));
            clauses.add(requires.isEmpty() ? "" : "only if " + requires);
            clauses.add(modified.isEmpty() ? "" : "with this attack " + modified);
        } else if (!modified.isEmpty()) {
            clauses.add(modified + (requires.isEmpty() ? "" : " if " + requires));
        }
        var outcomes = feature.outcomes().stream().map(words::clause).collect(Collectors.toCollection(ArrayList::new));
        if (!outcomes.isEmpty()) {
            String opening = opening(feature, requires);
            String first = outcomes.get(0);
            boolean namesSubject = requires.isEmpty()
                    && !whom(feature.affects()).isEmpty()
                    && opening.endsWith(whom(feature.affects()));
            if (namesSubject && first.startsWith(words.target() + " ") && !opening.contains("up to")) {
                outcomes.set(0, opening + first.substring(words.target().length()));
            } else if (!opening.isEmpty()) {
                outcomes.set(0, opening + ": " + first);
            }
        }
        clauses.addAll(outcomes);
        return Phrases.sentences(clauses.stream());
    }

    private static String bearer(Feature feature) {
        return feature.use() == Use.PASSIVE && feature.trigger() == null && feature.affects() instanceof Affects.Around
                ? whom(feature.affects())
                : "it";
    }

    /** Short enough for a button: whom it affects and the first thing that it does. */
    public static String hint(Feature feature, Sheet sheet) {
        return (feature.limit() instanceof Limit.Spends ? limit(feature.limit()) + ". " : "") + gist(feature, sheet);
    }

    private static String gist(Feature feature, Sheet sheet) {
        if (feature.outcomes().stream()
                        .filter(Rolled.Save.class::isInstance)
                        .findFirst()
                        .orElse(null)
                instanceof Rolled.Save save) {
            var results = Stream.concat(
                    save.damage().stream().map(Damage::toString),
                    save.failure().stream().flatMap(FeatureText::inShort));
            String whom = feature.affects() instanceof Affects.Area area
                    ? Affected.areaOf(area).toString()
                    : whom(feature.affects());
            return (whom.isEmpty() ? "" : whom + ", ") + "DC "
                    + difficulty(save.dc(), feature, sheet) + " "
                    + save.ability().name()
                    + results.distinct().map(it -> ", " + it).collect(Collectors.joining());
        }
        if (sheet.creature().character() && feature.outcomes().stream().allMatch(Acting.Note.class::isInstance)) {
            return "the DM applies it";
        }
        // A player is offered a feature only when its requirements hold.
        String whole = describe(sheet.creature().character() ? unconditional(feature) : feature, sheet);
        return whole.length() <= LONGEST_HINT
                ? whole
                : whole.substring(0, Math.max(0, whole.lastIndexOf(' ', LONGEST_HINT))) + "…";
    }

    private static Feature unconditional(Feature feature) {
        return new Feature(
                feature.name(),
                feature.use() == Use.FREE && feature.trigger() == null ? Use.ACTION : feature.use(),
                feature.cost(),
                feature.trigger(),
                feature.limit(),
                List.of(),
                feature.affects(),
                feature.outcomes(),
                feature.modifiers(),
                feature.magical(),
                feature.spellLevel());
    }

    private static Stream<String> inShort(Outcome outcome) {
        if (outcome instanceof Abiding.Effect it) {
            return it.name().isEmpty()
                    ? it.conditions().stream().map(Condition::key)
                    : Stream.of(it.name().toLowerCase(Locale.ROOT));
        }
        return outcome instanceof Abiding.GiveCondition it
                ? Stream.of(it.condition().key())
                : Stream.empty();
    }

    private static String opening(Feature feature, String requires) {
        if (feature.use() == Use.ATTACK) {
            return "on a hit";
        }
        var trigger = feature.trigger();
        return Stream.of(
                        trigger == null ? "" : moment(trigger),
                        whom(feature.affects()),
                        requires.isEmpty() ? "" : "if " + requires,
                        trigger != null && feature.use() == Use.BONUS_ACTION ? "as a bonus action" : "",
                        feature.use() == Use.FREE ? "if it chooses" : "")
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static boolean concernsOnlyItself(Feature feature) {
        var trigger = feature.trigger();
        return feature.affects() instanceof Affects.Self
                || (feature.affects() == null
                        && feature.use() != Use.ATTACK
                        && (trigger == null || !trigger.involvesAnother()));
    }

    private static String moment(Trigger trigger) {
        return switch (trigger) {
            case FIGHT_START -> "when it joins a fight";
            case TURN_START -> "at the start of its turn";
            case TURN_END -> "at the end of its turn";
            case OTHERS_TURN_START -> "when another creature starts its turn";
            case OTHERS_TURN_END -> "when another creature ends its turn";
            case HIT -> "when it hits";
            case ATTACKING -> "when it attacks";
            case SHORT_REST -> "after a short rest";
            case MISSES -> "when it misses";
            case DROPS_ENEMY -> "when it drops an enemy to 0 hit points";
            case ATTACKED -> "when it is attacked";
            case TAKING_HIT -> "when a hit is about to damage it";
            case WAS_MISSED -> "when an attacker misses it";
            case WAS_ATTACKED -> "after an attack on it";
            case HURT_BY -> "when a creature damages it";
            case FELLS -> "when its attack drops a creature to 0 hit points";
            case WOULD_BE_HIT -> "when an attack would hit it";
            case WAS_HIT -> "when an attacker hits it";
            case SUBJECTED -> "when damage is aimed at it";
            case DAMAGED -> "when it takes damage";
            case FAILED_SAVE -> "when it fails a save";
            case WOULD_DROP -> "when it would drop to 0 hit points";
            case DEATH -> "when it dies";
        };
    }

    static String whom(@Nullable Affects affects) {
        if (affects instanceof Affects.Picked it) {
            return (it.count() == 1 ? "one " : "up to " + it.count() + " ") + noun(it.whom(), it.count() > 1)
                    + " within " + it.within() + " ft.";
        } else if (affects instanceof Affects.Around it) {
            return "each " + noun(it.whom(), false) + " within " + it.within() + " ft.";
        } else if (affects instanceof Affects.Area it) {
            return "each creature in a " + Affected.areaOf(it);
        } else if (affects instanceof Affects.Shots it) {
            return "each of " + Phrases.count(it.count(), "shot") + " at an enemy within " + it.within() + " ft.";
        } else if (affects instanceof Affects.Wall it) {
            return "each creature on a line of up to " + it.feet() + " ft. within " + it.range() + " ft.";
        } else if (affects instanceof Affects.Dead it) {
            return "one dead ally within " + it.within() + " ft.";
        }
        return "";
    }

    private static String noun(Affects.Whom whom, boolean several) {
        return switch (whom) {
            case ANYONE -> several ? "creatures" : "creature";
            case ENEMIES -> several ? "enemies" : "enemy";
            case ALLIES -> several ? "allies" : "ally";
            case ITSELF_OR_ALLIES -> (several ? "allies" : "ally") + " (itself included)";
        };
    }

    /** {@code Bite and 2 × Claw.} Empty if it has no Multiattack. */
    public static String multiattack(StatBlock creature) {
        return Phrases.sentence(
                creature.routines().stream().map(FeatureText::routine).collect(Collectors.joining("; or ")));
    }

    private static String choice(Set<String> slot, boolean bracketed) {
        String names = String.join(" or ", slot);
        return bracketed && slot.size() > 1 ? "(" + names + ")" : names;
    }

    /** The opening of the section. */
    public static String legendaryActions(Sheet sheet) {
        return Kit.of(sheet).legendaryActions() + " a round, each at the end of another creature's turn.";
    }

    private static String routine(Routine routine) {
        var counts = new LinkedHashMap<Set<String>, Integer>();
        routine.slots().forEach(slot -> counts.merge(slot, 1, Integer::sum));
        String slots = Phrases.list(
                List.copyOf(counts.entrySet()),
                it -> (it.getValue() == 1 ? "" : it.getValue() + " × ")
                        + choice(it.getKey(), routine.slots().size() > 1),
                "and");
        return slots
                + switch (routine.kind()) {
                    case ANY -> "";
                    case MELEE -> ", in melee";
                    case RANGED -> ", at range";
                }
                + (routine.distinct() ? ", each a different one" : "");
    }
}
