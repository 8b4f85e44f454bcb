package tablewright.rules.build.content;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.feature.Word;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** One thing that a {@link Talent} gives or asks. */
public sealed interface Grant {

    @Word(key = "scores", help = "Raises ability scores, to 20 at most unless another limit is given.")
    record Scores(Map<Ability, Integer> by, @Nullable Integer upTo) implements Grant {}

    @Word(key = "size", help = "Its size.")
    record OfSize(Size size) implements Grant {}

    @Word(key = "speed", help = "Its walking speed, in feet.")
    record Speed(int feet) implements Grant {}

    @Word(key = "faster", help = "Adds feet to its walking speed.")
    record Faster(int feet) implements Grant {}

    @Word(key = "moves", help = "A flying, swimming, climbing or burrowing speed. With no feet, its walking speed.")
    record Moves(Nature.Gait gait, int feet) implements Grant {}

    @Word(key = "hit-points", help = "Adds to the hit point maximum.")
    record HitPoints(int amount, boolean eachLevel) implements Grant {}

    @Word(key = "initiative", help = "Adds to initiative.")
    record Initiative(int bonus) implements Grant {}

    @Word(key = "attacks", help = "So many attacks with the Attack action. The highest number counts.")
    record Attacks(int count) implements Grant {}

    @Word(key = "unarmed", help = "The damage dice of its unarmed strikes.")
    record Unarmed(Dice dice, @Nullable DamageType type) implements Grant {}

    @Word(key = "resists", help = "Resistance to these types of damage.")
    record Resists(List<DamageType> types) implements Grant {}

    @Word(key = "immune", help = "Immunity to these types of damage.")
    record Immune(List<DamageType> types) implements Grant {}

    @Word(key = "never", help = "Immunity to these conditions.")
    record Never(List<Condition> conditions) implements Grant {}

    @Word(key = "saves", help = "Proficiency in these saving throws.")
    record Saves(List<Ability> abilities) implements Grant {}

    @Word(key = "skills", help = "Proficiency in these skills.")
    record Skills(List<Skill> skills, boolean orExpertise) implements Grant {}

    @Word(key = "tools", help = "Proficiency with these tools.")
    record Tools(List<String> keys) implements Grant {}

    @Word(key = "languages", help = "It knows these languages.")
    record Languages(List<String> keys) implements Grant {}

    @Word(key = "weapons", help = "Proficiency with simple or martial weapons, or with those named.")
    record Weapons(List<String> keys) implements Grant {}

    @Word(key = "armor", help = "Proficiency with light, medium or heavy armor, or with shields.")
    record Armors(List<String> keys) implements Grant {}

    @Word(key = "counter", help = "So many uses, counted on the sheet and in fights. The DM rules what one does.")
    record Counter(int uses, boolean shortRest, @Nullable Use use) implements Grant {
        public Counter {
            if (uses < 1 || uses > 100) throw new BadInput("The number of uses must be from 1 to 100.");
        }
    }

    @Word(key = "talents", help = "It also has these features or feats, by their keys.")
    record Others(List<String> keys) implements Grant {}

    @Word(key = "with-rules", help = "Given only while these add-ons or options, such as saves=speed, are in force.")
    record WithRules(List<String> under, List<Grant> gives) implements Grant {}

    @Word(key = "from", help = "Given from this level on.")
    record From(int level, List<Grant> gives) implements Grant {}

    @Word(key = "setting", help = "Answers what a house rule asks about each character.")
    record Setting(Map<String, String> picks) implements Grant {}

    /**
     * A choice for the player.
     *
     * @param count 1 if left out
     * @param from the keys on offer; all of the kind if left out
     * @param among offers the talents that are {@link Talent#of} this
     * @param usual the defaults, best first
     * @param key tells two choices of one kind and talent apart
     */
    @Word(key = "choose", help = "The player chooses so many of a kind.")
    record Choose(
            ChoiceKind kind,
            @Nullable Integer count,
            List<String> from,
            String among,
            List<String> usual,
            String key,
            String label)
            implements Grant {

        public static Choose of(ChoiceKind kind, int count, List<String> from, List<String> usual, String label) {
            return new Choose(kind, count, from, "", usual, "", label);
        }

        public int many() {
            return count == null ? 1 : Math.max(0, count);
        }
    }

    /**
     * The spellcasting of a class or subclass, with its numbers at the level reached.
     *
     * @param list whose spell list it uses; the class's own if left out
     * @param book how many spells its spellbook holds without copying any
     */
    @Word(key = "casting", help = "It casts spells as a class does.")
    record Casting(
            Ability ability,
            Spellcasting.Progression progression,
            String list,
            int cantrips,
            int known,
            int prepared,
            int book)
            implements Grant {}

    @Word(key = "rituals", help = "The class can cast its spells as rituals.")
    record Rituals() implements Grant {}

    @Word(key = "casts-with", help = "The class casts its spells with this ability instead.")
    record CastsWith(Ability ability) implements Grant {}

    /** Without an ability or a limit they join the spells of the class, always prepared. */
    @Word(key = "spells", help = "It has these spells: as spells of its class, or so often a day without a slot.")
    record Spells(List<String> keys, @Nullable Ability ability, int perDay, int perRest, boolean atWill, int castAt)
            implements Grant {

        public boolean needsNoSlot() {
            return perDay > 0 || perRest > 0 || atWill;
        }

        /** Null if there is none. */
        public @Nullable Limit limit() {
            if (perRest > 0) return new Limit.PerRest(perRest);
            return perDay > 0 ? new Limit.PerDay(perDay) : null;
        }
    }

    @Word(key = "spell-list", help = "Its class can choose these spells too.")
    record SpellList(List<String> keys) implements Grant {}

    /**
     * Spells of the player's choice, which it then has as with {@link Spells}.
     *
     * @param lists of these classes; of any if left out
     * @param level exactly this; any that the class can cast if left out
     */
    @Word(key = "choose-spells", help = "The player chooses spells.")
    record ChooseSpells(
            int count,
            List<String> lists,
            @Nullable Integer level,
            boolean ritual,
            boolean jinx,
            @Nullable Ability ability,
            int perDay,
            int perRest,
            boolean atWill,
            List<String> usual)
            implements Grant {

        public Spells giving(List<String> keys) {
            return new Spells(keys, ability, perDay, perRest, atWill, 0);
        }
    }

    @Word(key = "copy-rituals", help = "It can copy any rituals that it finds, of these classes and up to this level.")
    record CopyRituals(
            List<String> lists, int upTo, @Nullable Ability ability) implements Grant {}

    @Word(key = "hit-die", help = "The sides of a class's Hit Die.")
    record HitDie(int sides) implements Grant {
        public HitDie {
            if (sides < 2 || sides > 20) throw new BadInput("A Hit Die has from 2 to 20 sides.");
        }
    }

    @Word(key = "favors", help = "The abilities that a class wants, the most important first.")
    record Favors(List<Ability> abilities) implements Grant {}

    @Word(key = "first", help = "Given only if this is the character's first class.")
    record First(List<Grant> gives) implements Grant {}

    @Word(key = "later", help = "Given only to a character who multiclasses into this class.")
    record Later(List<Grant> gives) implements Grant {}

    /** Each is a catalog key after its count, if any: {@code 20 arrow}. {@code martial:longsword} is a choice. */
    @Word(key = "gear", help = "Starting equipment, such as “20 arrow”.")
    record Gear(List<String> items) implements Grant {}

    @Word(key = "choose-gear", help = "One of these bundles of starting equipment, such as “longbow + 20 arrow”.")
    record ChooseGear(List<String> bundles) implements Grant {}

    @Word(key = "gold", help = "Starting gold pieces.")
    record Gold(int pieces) implements Grant {}
}
