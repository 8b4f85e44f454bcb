package tablewright.rules.features.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.features.Conjuring;

/** The outcomes that mostly spells have, as clauses. */
record SpellOutcomeText(OutcomeText words) {
    /** Null if the outcome is not one of them. */
    @Nullable
    String clause(Outcome outcome) {
        String target = words.target();
        if (outcome instanceof Rolled.SpellAttack it) {
            return attack(it);
        } else if (outcome instanceof Branching.OneOf it) {
            return (it.rolled() ? "a d" + it.options().size() + " picks one of these. " : "one of these, by choice. ")
                    + options(it.options());
        } else if (outcome instanceof Branching.Aim it) {
            return SpellText.whom(it.affects()) + ": " + on("the target").of(it.outcomes());
        } else if (outcome instanceof Branching.FromLevel it) {
            return "from level " + it.level() + ", " + words.branches(it.then(), it.otherwise());
        } else if (outcome instanceof Branching.Scaled it) {
            return words.of(it.outcomes()) + (it.addsModifier() ? ", plus the spellcasting modifier" : "") + " ("
                    + it.dice() + " more for each higher slot level)";
        } else if (outcome instanceof Branching.Mounting it) {
            return words.of(it.outcomes()) + ". Each " + it.effect() + " adds " + it.dice();
        } else if (outcome instanceof Branching.HitPointPool it) {
            return "the weakest first, up to " + it.amount() + " hit points in all: " + words.of(it.outcomes());
        } else if (outcome instanceof Magical.Zone it) {
            return zone(it);
        } else if (outcome instanceof Magical.Summon it) {
            return "summons " + Phrases.list(it.choices(), SpellOutcomeText::band, "or");
        } else if (outcome instanceof Magical.Transform it) {
            return target + " becomes one of these, until that body drops to 0 hit points: "
                    + Phrases.list(it.creatures(), creature -> Conjuring.describe(creature, 1), "or");
        } else if (outcome instanceof Magical.Dispel it) {
            return dispel(it);
        } else if (outcome instanceof Magical.LiftDarkness it) {
            return "magical darkness of up to level " + it.upToLevel() + " ends there";
        } else if (outcome instanceof Bodily.ShareHealing it) {
            return "the targets share " + it.amount() + " hit points of healing";
        } else if (outcome instanceof Abiding.End it) {
            return (it.effect().isEmpty() ? "the effect" : it.effect()) + " ends on " + target;
        } else if (outcome instanceof Bodily.Revive it) {
            return target + " returns to life "
                    + (it.exhaustion() > 0
                            ? "unconscious and stable, at exhaustion " + it.exhaustion()
                            : it.allHitPoints() ? "with all its hit points" : "with 1 hit point");
        } else if (outcome instanceof Bodily.ChangeExhaustion it) {
            return target + exhaustion(it);
        } else if (outcome instanceof Acting.CastSpell it) {
            return it.upToLevel() == 0 ? "it casts a cantrip" : "it casts a spell of up to level " + it.upToLevel();
        }
        return withoutParts(outcome);
    }

    /** Options that differ in nothing but their own names, such as damage types, are spelled out once. */
    private String options(List<Branching.Option> options) {
        long kinds = options.stream()
                .map(it -> words.of(it.outcomes())
                        .toLowerCase(Locale.ROOT)
                        .replace(it.name().toLowerCase(Locale.ROOT), ""))
                .distinct()
                .count();
        var texts = options.stream().map(it -> it.name() + ": " + words.of(it.outcomes()));
        if (kinds > 1 || options.size() < 3) {
            return Phrases.sentences(texts);
        }
        var others = Phrases.list(options.subList(1, options.size()), Branching.Option::name, "and");
        return Phrases.sentences(Stream.concat(texts.limit(1), Stream.of("Likewise " + others)));
    }

    private @Nullable String withoutParts(Outcome outcome) {
        if (outcome instanceof Magical.MoveZone) {
            return "the area moves there";
        } else if (outcome instanceof Magical.EndSpell) {
            return "the spell ends";
        } else if (outcome instanceof Bodily.ShareDamage) {
            return "the caster takes as much damage";
        }
        return outcome instanceof Bodily.Restore
                ? words.target() + " gets back its ability scores and hit point maximum"
                : null;
    }

    private static String band(Magical.Band band) {
        var growth = band.growth();
        return Conjuring.describe(band.creature(), band.count())
                + (growth == null
                        ? ""
                        : " (+" + growth.armorClass() + " AC and " + growth.hitPoints()
                                + " more hit points for each slot level above " + growth.above() + ")");
    }

    private OutcomeText on(String target) {
        return new OutcomeText(target, words.difficulty(), words.armorClass());
    }

    private String attack(Rolled.SpellAttack attack) {
        var hit = Stream.of(attack.damage().isEmpty() ? "" : Phrases.damage(attack.damage()), words.of(attack.hit()))
                .filter(it -> !it.isEmpty());
        return (attack.melee() ? "a melee" : "a ranged") + " spell attack"
                + OutcomeText.swayed("advantage", attack.advantageIf())
                + ". Hit: " + hit.collect(Collectors.joining("; "))
                + (attack.halfOnMiss() ? ". Miss: half damage" : "");
    }

    private String zone(Magical.Zone zone) {
        var inside = zone.inside();
        String who = switch (zone.whom()) {
            case ANYONE -> "a creature";
            case ENEMIES -> "an enemy";
            case ALLIES, ITSELF_OR_ALLIES -> "an ally";
        };
        String moments = Phrases.list(zone.when(), SpellOutcomeText::moment, "or");
        return place(zone)
                + (zone.follows() ? " and moves with the caster" : "")
                + (zone.difficult() ? ", as difficult terrain" : "")
                + (zone.blocks() == null ? "" : ", and blocks " + zone.blocks().key())
                + barrier(zone.barrier())
                + (inside == null ? "" : ". While in it, " + on(who).of(List.of(inside)))
                + (zone.when().isEmpty()
                        ? ""
                        : ". When " + who + " " + moments + ", "
                                + on("the target").of(zone.outcomes()));
    }

    private static String barrier(Magical.@Nullable Barrier barrier) {
        if (barrier == null) {
            return "";
        }
        var save = barrier.save();
        return ", and no " + Phrases.either(barrier.types()) + " can " + (barrier.inward() ? "leave" : "enter")
                + " it but by teleporting" + (save == null ? "" : " with a " + save.label() + " save");
    }

    private static String place(Magical.Zone zone) {
        return zone.margin() == 0
                ? "the area stays"
                : "so does the ground within " + zone.margin() + " ft. of " + (zone.oneSide() ? "one side" : "it");
    }

    private static String moment(Magical.Zone.When when) {
        return switch (when) {
            case APPEARS -> "is in it as it appears";
            case ENTERS -> "enters it";
            case STARTS_TURN -> "starts its turn there";
            case ENDS_TURN -> "ends its turn there";
            case MOVES_FIVE_FEET -> "moves 5 ft. in it";
        };
    }

    private static String dispel(Magical.Dispel terms) {
        String dc = "DC " + terms.dc() + " + " + (terms.perLevel() == 1 ? "" : terms.perLevel() + " × ") + "its level";
        return terms.alwaysChecks()
                ? "the spell ends on a spellcasting check of " + dc + ", with +1 for each level above the 3rd"
                : "a spell of no higher level ends, and a higher one on an ability check of " + dc;
    }

    private static String exhaustion(Bodily.ChangeExhaustion change) {
        String levels = Phrases.count(Math.abs(change.levels()), "level") + " of exhaustion";
        return change.levels() > 0
                ? " gains " + levels + (change.limit() == 0 ? "" : ", up to " + change.limit())
                : " loses " + levels + (change.limit() == 0 ? "" : " if it has at most " + change.limit());
    }

    /** What an effect makes of its bearer, besides conditions, modifiers and damage. */
    Stream<String> states(Abiding.Effect effect) {
        return Stream.of(
                effect.hitPoints() == null ? "" : "has " + effect.hitPoints() + " more hit points",
                effect.stops().isEmpty() ? "" : "is not affected by " + Phrases.either(effect.stops()));
    }

    /** Sentences to follow an effect's own. */
    String sequels(Abiding.Effect effect) {
        var features = effect.features().stream()
                .map(it -> "While it lasts" + cost(it) + ": " + OutcomeText.open(FeatureText.describe(it)));
        return Stream.concat(
                        features,
                        Stream.of(
                                sequel("As each of its turns starts, ", effect.turnStart()),
                                sequel("As each of its turns ends, ", effect.turnEnd()),
                                sequel("When that ends, ", effect.afterward())))
                .filter(it -> !it.isEmpty())
                .map(it -> ". " + it)
                .collect(Collectors.joining());
    }

    private static String cost(Feature feature) {
        return switch (feature.use()) {
            case ACTION -> ", as an action";
            case BONUS_ACTION -> ", as a bonus action";
            case REACTION -> ", as a reaction";
            case FREE -> " (" + feature.name() + ")";
            default -> "";
        };
    }

    private String sequel(String opening, List<Outcome> outcomes) {
        return outcomes.isEmpty() ? "" : opening + words.of(outcomes);
    }
}
