package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Something that a feature does. Unless it says otherwise, it happens to each creature that the feature affects. */
public sealed interface Outcome {
    /** The outcomes in its branches. */
    default List<Outcome> nested() {
        return List.of();
    }

    default Stream<Outcome> andNested() {
        return Stream.concat(Stream.of(this), nested().stream().flatMap(Outcome::andNested));
    }

    private static List<Outcome> both(List<Outcome> first, List<Outcome> second) {
        return Lists.concat(first, second);
    }

    @Word(key = "damage", help = "The target takes damage.")
    record DealDamage(List<Damage> damage) implements Outcome {
        public DealDamage {
            damage = Checks.some(damage, "amounts of damage");
        }
    }

    /**
     * A saving throw, and what follows from it.
     *
     * @param dc 0 for the creature's spell save DC
     * @param orAbility the target uses the better of the two
     * @param plusDamage whether the damage in hand is added to the DC
     * @param immuneOnSuccess whether only a success makes the target immune for the rest of the fight
     * @param badFailure on top of {@code failure}, if the save fails by 5 or more
     * @param immuneAfter whether a success, or the end of the effect, makes the target immune for the rest of the fight
     */
    @Word(key = "save", help = "The target saves, or takes the damage. A blank DC is its spell save DC.")
    record Save(
            Ability ability,
            int dc,
            List<Damage> damage,
            boolean halfOnSuccess,
            List<Outcome> failure,
            List<Outcome> badFailure,
            List<Outcome> success,
            boolean immuneAfter,
            boolean immuneOnSuccess,
            @Nullable Ability orAbility,
            boolean plusDamage,
            List<Requirement> advantageIf,
            List<Requirement> disadvantageIf)
            implements Outcome {
        public static final int BAD_FAILURE = 5;

        public Save {
            Checks.given(ability, "the ability to save with");
            Checks.difficulty(dc, 0);
            advantageIf = Checks.list(advantageIf, "requirements");
            disadvantageIf = Checks.list(disadvantageIf, "requirements");
            damage = Checks.list(damage, "amounts of damage");
            failure = Checks.list(failure, "outcomes");
            badFailure = Checks.list(badFailure, "outcomes");
            success = Checks.list(success, "outcomes");
            if (damage.isEmpty() && failure.isEmpty() && badFailure.isEmpty() && success.isEmpty()) {
                throw new BadInput("Nothing hangs on this save. Give it damage or an outcome.");
            }
        }

        /** One that every target makes on the same terms. */
        public Save(
                Ability ability,
                int dc,
                List<Damage> damage,
                boolean halfOnSuccess,
                List<Outcome> failure,
                List<Outcome> badFailure,
                List<Outcome> success,
                boolean immuneAfter,
                boolean immuneOnSuccess,
                @Nullable Ability orAbility,
                boolean plusDamage) {
            this(
                    ability,
                    dc,
                    damage,
                    halfOnSuccess,
                    failure,
                    badFailure,
                    success,
                    immuneAfter,
                    immuneOnSuccess,
                    orAbility,
                    plusDamage,
                    List.of(),
                    List.of());
        }

        public Save with(int otherDc, List<Damage> otherDamage) {
            return with(otherDc, otherDamage, halfOnSuccess);
        }

        /** One whose damage a success only halves. */
        public Save forHalf() {
            return with(dc, damage, true);
        }

        private Save with(int otherDc, List<Damage> otherDamage, boolean half) {
            return new Save(
                    ability,
                    otherDc,
                    otherDamage,
                    half,
                    failure,
                    badFailure,
                    success,
                    immuneAfter,
                    immuneOnSuccess,
                    orAbility,
                    plusDamage,
                    advantageIf,
                    disadvantageIf);
        }

        @Override
        public List<Outcome> nested() {
            return both(both(failure, badFailure), success);
        }
    }

    /**
     * A check against the target's.
     *
     * @param bonus if above 0, that of something which rolls in the creature's place, and has to win outright
     * @param skills the target uses the best of them; with none, the ability
     */
    @Word(key = "contest", help = "Both make a check with this ability. The outcomes happen unless the target wins.")
    record Contest(
            Ability ability, List<Outcome> outcomes, int bonus, List<Skill> skills, List<Requirement> advantageIf)
            implements Outcome {
        public Contest {
            Checks.between(bonus, 0, 30, "The bonus");
            skills = Checks.list(skills, "skills");
            advantageIf = Checks.list(advantageIf, "requirements");
            Checks.given(ability, "the ability");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "attack", help = "It makes one of these attacks, on the target if there is one. Times is 1 if blank.")
    record MakeAttack(List<String> attacks, @Nullable Dice times, List<Outcome> hit) implements Outcome {
        public MakeAttack {
            attacks = Checks.names(attacks, "attacks");
            hit = Checks.list(hit, "outcomes");
            if (times != null && times.mean() > Checks.MAX_ITEMS) {
                throw new BadInput("One outcome can make at most " + Checks.MAX_ITEMS + " attacks on average.");
            }
        }

        @Override
        public List<Outcome> nested() {
            return hit;
        }
    }

    @Word(key = "use", help = "It uses another of its features at no further cost in actions.")
    record UseFeature(String feature) implements Outcome {
        public UseFeature {
            feature = Checks.name(feature, "the feature");
        }
    }

    @Word(key = "condition", help = "The target has a condition until it is rid of it, as by standing up.")
    record GiveCondition(Condition condition) implements Outcome {
        public GiveCondition {
            Checks.given(condition, "the condition");
        }
    }

    /**
     * Something that stays on the target for a while.
     *
     * @param name for its chip; blank for the feature's name or, if it only has conditions, theirs
     * @param ongoing dealt at the start of each of the target's turns, or of the creature's own if {@code onItsTurn}
     * @param stacks whether a second one adds to the first, rather than taking its place
     * @param features the traits and actions that the target has meanwhile
     * @param turnStart what the creature does to the target as each of the target's turns starts
     * @param afterward what it does to the target once the effect has ended
     * @param hitPoints added to the target's hit points and to their maximum
     * @param stops the names of the spells that do nothing to the target
     */
    @Word(key = "effect", help = "Conditions, modifiers and damage each turn that stay on the target until they end.")
    record Effect(
            String name,
            List<Condition> conditions,
            List<Modifier> modifiers,
            List<Damage> ongoing,
            boolean onItsTurn,
            List<Ending> ends,
            boolean stacks,
            List<Feature> features,
            List<Outcome> turnStart,
            List<Outcome> turnEnd,
            List<Outcome> afterward,
            @Nullable Dice hitPoints,
            List<String> stops)
            implements Outcome {
        public Effect {
            name = Checks.optionalName(name);
            conditions = Checks.list(conditions, "conditions");
            modifiers = Checks.list(modifiers, "modifiers");
            ongoing = Checks.list(ongoing, "amounts of damage");
            ends = Checks.list(ends, "endings");
            features = Checks.list(features, "features");
            turnStart = Checks.list(turnStart, "outcomes");
            turnEnd = Checks.list(turnEnd, "outcomes");
            afterward = Checks.list(afterward, "outcomes");
            stops = Checks.list(stops, "spells");
        }

        /** One that has no features and sets nothing off. */
        public Effect(
                String name,
                List<Condition> conditions,
                List<Modifier> modifiers,
                List<Damage> ongoing,
                boolean onItsTurn,
                List<Ending> ends,
                boolean stacks) {
            this(
                    name,
                    conditions,
                    modifiers,
                    ongoing,
                    onItsTurn,
                    ends,
                    stacks,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    List.of());
        }

        public Effect with(List<Condition> otherConditions, List<Ending> otherEnds, @Nullable Dice otherHitPoints) {
            return new Effect(
                    name,
                    otherConditions,
                    modifiers,
                    ongoing,
                    onItsTurn,
                    otherEnds,
                    stacks,
                    features,
                    turnStart,
                    turnEnd,
                    afterward,
                    otherHitPoints,
                    stops);
        }

        /** What takes its place when a repeated save fails. */
        public List<Outcome> worsening() {
            List<Outcome> worse = List.of();
            for (var ending : ends) {
                worse = ending instanceof Ending.RepeatedSave save ? both(worse, save.failure()) : worse;
            }
            return worse;
        }

        @Override
        public List<Outcome> nested() {
            return both(both(worsening(), afterward), both(turnStart, turnEnd));
        }
    }

    /**
     * A grapple, or something that clings.
     *
     * @param escape the DC; 0 if it takes only an action
     * @param limit how many it can hold this way at once; 0 for any number
     * @param occupies whether, at that limit, the attack can be made only against those that it holds
     * @param attaches whether it clings to the target, which is then not grappled
     */
    @Word(key = "grapple", help = "It holds the target, with any further conditions, modifiers and damage each turn.")
    record Grapple(
            int escape,
            List<Condition> conditions,
            List<Modifier> modifiers,
            List<Damage> ongoing,
            boolean onItsTurn,
            int limit,
            boolean occupies,
            boolean attaches)
            implements Outcome {
        public Grapple {
            Checks.difficulty(escape, attaches ? 0 : 1);
            conditions = Checks.list(conditions, "conditions");
            modifiers = Checks.list(modifiers, "modifiers");
            ongoing = Checks.list(ongoing, "amounts of damage");
            Checks.between(limit, 0, 100, "The number of creatures held");
            limit = occupies ? Math.max(1, limit) : limit;
        }
    }

    /**
     * The target is taken inside the creature.
     *
     * @param ongoing dealt at the start of each of the creature's own turns
     * @param escape the DC of a Strength check to get out; 0 if there is no way out
     * @param coughsUpAfter the damage from inside, in one turn, that forces its Constitution save; 0 for never
     */
    @Word(key = "swallow", help = "The target is inside it: restrained, blinded unless it sees out, and out of reach.")
    record Swallow(List<Damage> ongoing, int limit, int escape, int coughsUpAfter, int coughDc, boolean seesOut)
            implements Outcome {
        public Swallow {
            ongoing = Checks.list(ongoing, "amounts of damage");
            Checks.between(limit, 0, 100, "The number of creatures swallowed");
            Checks.difficulty(escape, 0);
            Checks.between(coughsUpAfter, 0, Checks.MAX_AMOUNT, "The damage that makes it cough up");
            Checks.difficulty(coughDc, coughsUpAfter == 0 ? 0 : 1);
        }
    }

    @Word(key = "release", help = "It lets go of the target.")
    record Release() implements Outcome {}

    @Word(key = "push", help = "The target is pushed away from it.")
    record Push(int feet, int perModifier) implements Outcome {
        public Push {
            Checks.feet(feet, 5, "The distance");
            Checks.feet(perModifier, 0, "The distance for each point of the spellcasting modifier");
        }

        public Push(int feet) {
            this(feet, 0);
        }
    }

    @Word(key = "pull", help = "The target is pulled toward it.")
    record Pull(int feet) implements Outcome {
        public Pull {
            Checks.feet(feet, 5, "The distance");
        }
    }

    @Word(key = "heal", help = "The target regains hit points.")
    record Heal(Dice amount) implements Outcome {
        public Heal {
            Checks.given(amount, "the hit points");
        }
    }

    @Word(key = "cure", help = "These conditions end on the target.")
    record Cure(List<Condition> conditions) implements Outcome {
        public Cure {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "grant", help = "The target gains points in a pool: temporary-hit-points or temporary-block.")
    record Grant(String pool, Dice amount) implements Outcome {
        public static final String TEMPORARY_HIT_POINTS = "temporary-hit-points";

        public Grant {
            pool = Checks.name(pool, "the pool").toLowerCase(Locale.ROOT).replace(' ', '-');
            Checks.given(amount, "the amount");
        }
    }

    @Word(key = "drain", help = "The target's hit point maximum falls by the damage just dealt, or by one type of it.")
    record Drain(@Nullable DamageType only) implements Outcome {}

    @Word(key = "feed", help = "It regains hit points equal to the damage just dealt, or to one type of it.")
    record Feed(@Nullable DamageType only, boolean half) implements Outcome {}

    @Word(key = "weaken", help = "One of the target's ability scores falls. It dies at 0.")
    record Weaken(Ability ability, Dice amount) implements Outcome {
        public Weaken {
            Checks.given(ability, "the ability");
            Checks.given(amount, "the amount");
        }
    }

    enum Fate implements Keyed {
        DIES,
        DROPS_TO_ZERO,
        /** If its hit point maximum is 0. */
        DIES_IF_DRAINED,
        LOSES_CONCENTRATION,
        /** For another plane, say. */
        LEAVES,
        IS_STABLE,
        /** In place of dropping to 0. */
        KEEPS_ONE_HIT_POINT,
        /** In place of failing the save in hand. */
        SUCCEEDS
    }

    @Word(
            key = "fate",
            help =
                    "The target dies, drops, leaves the fight, is stable, keeps 1 hit point, or succeeds on a failed save.")
    record Decide(Fate fate) implements Outcome {
        public Decide {
            Checks.given(fate, "what becomes of the target");
        }
    }

    @Word(key = "deflect", help = "Added to its Armor Class against the attack that would hit it.")
    record Deflect(int bonus) implements Outcome {
        public Deflect {
            Checks.between(bonus, 1, 30, "The bonus");
        }
    }

    @Word(key = "move", help = "It moves up to its speed, or half of it, or so many feet.")
    record Move(boolean halfSpeed, int feet, boolean unprovoking) implements Outcome {
        public Move {
            Checks.feet(feet, 0, "The distance");
        }
    }

    /** With a {@code passenger}, an ally beside it that is at most so many sizes larger can come along. */
    @Word(key = "teleport", help = "It teleports to a free space.")
    record Teleport(int feet, @Nullable Integer passenger) implements Outcome {
        public Teleport {
            Checks.between(Objects.requireNonNullElse(passenger, 0), 0, 5, "The sizes by which a passenger is larger");
            Checks.feet(feet, 5, "The distance");
        }
    }

    enum Basic implements Keyed {
        DASH,
        DISENGAGE,
        DODGE,
        HIDE,
        SEARCH
    }

    @Word(key = "take", help = "It takes one of these ordinary actions.")
    record TakeAction(List<Basic> choices) implements Outcome {
        public TakeAction {
            choices = Checks.some(choices, "actions");
        }
    }

    @Word(key = "extra-action", help = "It has one more action on this turn.")
    record ExtraAction() implements Outcome {}

    @Word(key = "regain", help = "It regains so many uses of another of its features.")
    record Regain(String counter, int amount) implements Outcome {
        public Regain {
            counter = Checks.name(counter, "the feature whose uses come back");
            Checks.between(amount, 1, 100, "The number of uses");
        }
    }

    @Word(key = "lessen", help = "The damage of the hit that it is taking falls by this much, or if blank by half.")
    record Lessen(@Nullable Dice amount) implements Outcome {}

    @Word(key = "foil", help = "The attack that has been declared against it misses.")
    record Foil() implements Outcome {}

    @Word(key = "change-form", help = "It takes this form, or if blank another of its choice.")
    record ChangeForm(String form) implements Outcome {
        public ChangeForm {
            form = Checks.optionalName(form);
        }
    }

    @Word(key = "if", help = "Outcomes that depend on requirements.")
    record If(List<Requirement> requires, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public If {
            requires = Checks.some(requires, "requirements");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "chance", help = "Outcomes that depend on a die showing a number or more.")
    record Chance(int sides, int from, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public Chance {
            Checks.between(sides, 2, 100, "The die's sides");
            Checks.between(from, 2, sides, "The number to roll");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "choose", help = "Outcomes that depend on a yes or no from it, or from the target. Bots say yes.")
    record Choose(String question, boolean byTarget, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public Choose {
            question = Checks.name(question, "a question");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "itself", help = "Outcomes that happen to the creature itself, and not to its target.")
    record ToItself(List<Outcome> outcomes) implements Outcome {
        public ToItself {
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "spell-attack", help = "It makes a spell attack on the target: a ranged one, unless you say otherwise.")
    record SpellAttack(
            List<Damage> damage, boolean melee, boolean halfOnMiss, List<Outcome> hit, List<Requirement> advantageIf)
            implements Outcome {
        public SpellAttack {
            damage = Checks.list(damage, "amounts of damage");
            hit = Checks.list(hit, "outcomes");
            advantageIf = Checks.list(advantageIf, "requirements");
            if (damage.isEmpty() && hit.isEmpty()) {
                throw new BadInput("Nothing hangs on this attack. Give it damage or an outcome.");
            }
        }

        @Override
        public List<Outcome> nested() {
            return hit;
        }
    }

    /** One of the ways in which a feature can go. */
    record Option(String name, List<Outcome> outcomes) {
        public Option {
            name = Checks.name(name, "the option's name");
            outcomes = Checks.some(outcomes, "outcomes");
        }
    }

    @Word(key = "one-of", help = "It chooses one option for all its targets, or a die picks one for each of them.")
    record OneOf(List<Option> options, boolean rolled) implements Outcome {
        public OneOf {
            options = Checks.some(options, "options");
        }

        @Override
        public List<Outcome> nested() {
            return options.stream().flatMap(it -> it.outcomes().stream()).toList();
        }
    }

    @Word(key = "aim", help = "Outcomes that happen to other creatures, which it picks or catches anew.")
    record Aim(Affects affects, List<Outcome> outcomes) implements Outcome {
        public Aim {
            Checks.given(affects, "whom it affects");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "mounting", help = "Outcomes whose damage has more dice for each stack of an effect that it bears.")
    record Mounting(String effect, Dice dice, List<Outcome> outcomes) implements Outcome {
        public Mounting {
            effect = Checks.name(effect, "the effect's name");
            Checks.given(dice, "the dice that each stack adds");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "from-level", help = "Outcomes that depend on the level of the slot or, for a cantrip, of the caster.")
    record FromLevel(int level, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public FromLevel {
            Checks.between(level, 1, 20, "The level");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "scaled", help = "Outcomes of a spell whose amounts have their own dice for each higher slot level.")
    record Scaled(Dice dice, boolean addsModifier, List<Outcome> outcomes) implements Outcome {
        public Scaled {
            Checks.given(dice, "the dice that each level adds");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "hit-point-pool", help = "The outcomes happen to the weakest targets, as far as the roll covers them.")
    record HitPointPool(Dice amount, List<Outcome> outcomes) implements Outcome {
        public HitPointPool {
            Checks.given(amount, "the hit points");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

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
            @Nullable Effect inside,
            Affects.Whom whom,
            boolean difficult,
            boolean follows,
            @Nullable Blocks blocks,
            int margin,
            boolean oneSide,
            @Nullable Barrier barrier)
            implements Outcome {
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
            return inside == null ? outcomes : both(outcomes, List.of(inside));
        }
    }

    /**
     * A zone's edge, which creatures of these types cannot walk in over or, if it faces inward, out over.
     *
     * @param save what lets one teleport across
     */
    record Barrier(List<String> types, boolean inward, Ability save) {
        public Barrier {
            types = Checks.names(types, "creature types");
            Checks.given(save, "the ability to save with");
        }
    }

    @Word(key = "move-zone", help = "The zone of the spell that gave it this feature goes to the area aimed at.")
    record MoveZone() implements Outcome {}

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
    record Summon(List<Band> choices) implements Outcome {
        public Summon {
            choices = Checks.some(choices, "creatures");
        }

        @Override
        public List<Outcome> nested() {
            return choices.stream().flatMap(it -> it.arrival().stream()).toList();
        }
    }

    @Word(key = "transform", help = "The target becomes one of these creatures until that body drops to 0 hit points.")
    record Transform(List<String> creatures) implements Outcome {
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
    record Dispel(boolean alwaysChecks, int dc, int perLevel) implements Outcome {
        public static final int USUAL_LEVEL = 3;

        public Dispel {
            Checks.difficulty(dc, 0);
            Checks.between(perLevel, 0, 5, "The DC for each level");
            dc = dc == 0 ? 10 : dc;
            perLevel = Math.max(1, perLevel);
        }
    }

    @Word(key = "end", help = "The effects of this name end on the target; if blank, those of this feature or spell.")
    record End(String effect) implements Outcome {
        public End {
            effect = Checks.optionalName(effect);
        }
    }

    @Word(key = "end-spell", help = "The whole spell ends, for everyone.")
    record EndSpell() implements Outcome {}

    @Word(key = "revive", help = "A dead target returns with 1 hit point, or all, or none and this much exhaustion.")
    record Revive(boolean allHitPoints, int exhaustion) implements Outcome {
        public Revive {
            Checks.between(exhaustion, 0, 6, "The level of exhaustion");
        }
    }

    /** A {@code limit} of 0 is none. One on losing levels rises by 1 for each level that a spell is upcast. */
    @Word(
            key = "exhaustion",
            help = "The target gains levels up to a limit, or loses them if it has at most the limit.")
    record ChangeExhaustion(int levels, int limit) implements Outcome {
        public ChangeExhaustion {
            Checks.between(levels, -7, 7, "The number of levels");
            Checks.between(limit, 0, 20, "The limit");
        }
    }

    @Word(key = "cast", help = "It casts one of its spells of up to this level, and pays for it as usual.")
    record CastSpell(int upToLevel) implements Outcome {
        public CastSpell {
            Checks.between(upToLevel, 0, 9, "A spell's level");
        }
    }

    @Word(
            key = "share-damage",
            help = "The caster of the spell that gave it this feature takes the damage in hand too.")
    record ShareDamage() implements Outcome {}

    @Word(key = "restore", help = "The target's lowered ability scores and hit point maximum come back.")
    record Restore() implements Outcome {}

    @Word(key = "note", help = "Shown to the DM at this moment, to apply by hand.")
    record Note(String text) implements Outcome {
        public Note {
            text = Checks.text(text, "a note", Checks.MAX_TEXT);
        }
    }
}
