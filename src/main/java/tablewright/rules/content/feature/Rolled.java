package tablewright.rules.content.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** An outcome that hangs on a save, a contest or an attack roll. */
public sealed interface Rolled extends Outcome {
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
            implements Rolled {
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
            return Lists.concat(Lists.concat(failure, badFailure), success);
        }
    }

    /**
     * A check against the target's.
     *
     * @param bonus if above 0, that of something which rolls in the creature's place, and has to win outright
     * @param skills the target uses the best of them; with none, the ability
     * @param spellcasting whether the creature rolls with its spellcasting ability, and has to win outright
     */
    @Word(key = "contest", help = "Both make a check with this ability. The outcomes happen unless the target wins.")
    record Contest(
            Ability ability,
            List<Outcome> outcomes,
            int bonus,
            List<Skill> skills,
            List<Requirement> advantageIf,
            boolean spellcasting)
            implements Rolled {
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
    record MakeAttack(List<String> attacks, @Nullable Dice times, List<Outcome> hit) implements Rolled {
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

    @Word(key = "spell-attack", help = "It makes a spell attack on the target: a ranged one, unless you say otherwise.")
    record SpellAttack(
            List<Damage> damage, boolean melee, boolean halfOnMiss, List<Outcome> hit, List<Requirement> advantageIf)
            implements Rolled {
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
}
