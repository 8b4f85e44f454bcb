package tablewright.rules.content.feature;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.BadInput;

/** An outcome that makes a zone or a creature, or ends a spell. */
public sealed interface Magical extends Outcome {
    /**
     * A place that goes on affecting creatures: the area that its feature was aimed at.
     *
     * @param when the moments at which the outcomes happen to a creature in it
     * @param inside what a creature is under for as long as it is in it
     * @param follows whether it moves with the creature that made it
     * @param margin if above 0, it is not the wall that was aimed but the ground within so many feet of that
     * @param oneSide whether that margin lies only on the side that its maker chooses
     */
    @Word(key = "zone", help = "The area stays, and goes on affecting whoever is in it.")
    record Zone(
            List<When> when,
            List<Outcome> outcomes,
            Abiding.@Nullable Effect inside,
            Affects.Whom whom,
            boolean difficult,
            boolean follows,
            @Nullable Blocks blocks,
            int margin,
            boolean oneSide,
            @Nullable Barrier barrier)
            implements Magical {
        public enum Blocks implements Keyed {
            /** Sight, but for those who see in magical darkness. */
            LIGHT,
            SIGHT,
            /** Movement, attacks and spells, as a wall on the map does. */
            PASSAGE
        }

        public enum When implements Keyed {
            APPEARS,
            ENTERS,
            STARTS_TURN,
            ENDS_TURN,
            MOVES_FIVE_FEET
        }

        public Zone {
            when = Checks.list(when, "moments");
            outcomes = Checks.list(outcomes, "outcomes");
            whom = Objects.requireNonNullElse(whom, Affects.Whom.ANYONE);
            Checks.feet(margin, 0, "The margin");
            if (when.isEmpty() != outcomes.isEmpty()) {
                throw new BadInput("Give a zone both its outcomes and when they happen, or neither.");
            }
        }

        @Override
        public List<Outcome> nested() {
            return inside == null ? outcomes : Lists.concat(outcomes, List.of(inside));
        }
    }

    /**
     * A zone's edge, which creatures of these types cannot walk in over or, if it faces inward, out over.
     *
     * @param save what lets one teleport across; null if it takes none
     */
    record Barrier(
            List<String> types, boolean inward, @Nullable Ability save) {
        public Barrier {
            types = Checks.names(types, "creature types");
        }
    }

    @Word(key = "move-zone", help = "The zone of the spell that gave it this feature goes to the area aimed at.")
    record MoveZone() implements Magical {}

    /** What a summoned creature gains for each level of the slot {@code above} this one. */
    record Growth(int above, int armorClass, int hitPoints) {
        public Growth {
            Checks.between(above, 0, 9, "A spell's level");
            Checks.between(armorClass, 0, 5, "The Armor Class for each level");
            Checks.between(hitPoints, 0, 100, "The hit points for each level");
        }
    }

    /** So many creatures of one kind, by its key in the bestiary, and what each does as it arrives. */
    record Band(String creature, int count, @Nullable Growth growth, List<Outcome> arrival) {
        public Band {
            arrival = Checks.list(arrival, "outcomes");
            creature = Checks.name(creature, "the creature's key");
            Checks.between(count, 0, 40, "The number of creatures");
            count = Math.max(1, count);
        }
    }

    @Word(key = "summon", help = "One of these bands joins the fight on its side, for as long as the spell lasts.")
    record Summon(List<Band> choices) implements Magical {
        public Summon {
            choices = Checks.some(choices, "creatures");
        }

        @Override
        public List<Outcome> nested() {
            return choices.stream().flatMap(it -> it.arrival().stream()).toList();
        }
    }

    @Word(key = "transform", help = "The target becomes one of these creatures until that body drops to 0 hit points.")
    record Transform(List<String> creatures) implements Magical {
        public Transform {
            creatures = Checks.names(creatures, "creatures");
        }
    }

    /**
     * Ends the spell that set it off, or else each spell on the target.
     *
     * @param alwaysChecks whether even a spell of no higher level takes a check, which is then a spellcasting check
     *     with +1 for each level above the 3rd
     * @param dc before the level of the spell to end; 10 if left out
     * @param perLevel 1 if left out
     */
    @Word(key = "dispel", help = "It ends the spell being cast, or those on the target. A higher one takes a check.")
    record Dispel(boolean alwaysChecks, int dc, int perLevel) implements Magical {
        public static final int USUAL_LEVEL = 3;

        public Dispel {
            Checks.difficulty(dc, 0);
            Checks.between(perLevel, 0, 5, "The DC for each level");
            dc = dc == 0 ? 10 : dc;
            perLevel = Math.max(1, perLevel);
        }
    }

    @Word(key = "lift-darkness", help = "Magical darkness of up to this level ends, if the area overlaps it.")
    record LiftDarkness(int upToLevel) implements Magical {
        public LiftDarkness {
            Checks.between(upToLevel, 0, 9, "A spell's level");
        }
    }

    @Word(key = "end-spell", help = "The whole spell ends, for everyone.")
    record EndSpell() implements Magical {}
}
