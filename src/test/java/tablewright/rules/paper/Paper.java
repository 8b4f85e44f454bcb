package tablewright.rules.paper;

import static tablewright.rules.content.Weapon.Property.AMMUNITION;
import static tablewright.rules.content.Weapon.Property.FINESSE;
import static tablewright.rules.content.Weapon.Property.LIGHT;
import static tablewright.rules.content.Weapon.Property.LOADING;
import static tablewright.rules.content.Weapon.Property.REACH;
import static tablewright.rules.content.Weapon.Property.THROWN;
import static tablewright.rules.content.Weapon.Property.TWO_HANDED;
import static tablewright.rules.content.Weapon.Property.VERSATILE;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Build;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;

/** Builds a paper character for a test. */
final class Paper {
    private static final Range RANGE = new Range(20, 60);

    private final Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
    private int level = 3;
    private int attacksPerAction = 1;
    private Worn worn = new Worn(null, 0, null, List.of(), 0, 0, null);
    private Training training = new Training(List.of(), List.of(), List.of(), Map.of(), Map.of());
    private List<PaperAttack> attacks = List.of();

    /** Level 3 with 30 hit points, STR 16, DEX 12 and other scores of 10. */
    static Paper fighter() {
        var paper = new Paper();
        Stream.of(Ability.values()).forEach(ability -> paper.score(ability, 10));
        return paper.score(Ability.STR, 16).score(Ability.DEX, 12);
    }

    static PaperAttack weapon(String key) {
        return PaperAttack.plain(key);
    }

    static PaperAttack spell(String name, Integer toHit) {
        return new PaperAttack(null, name, true, true, null, 0, toHit, Dice.of(1, 10), DamageType.FIRE, null, null, "");
    }

    Paper score(Ability ability, int score) {
        scores.put(ability, score);
        return this;
    }

    Paper level(int newLevel) {
        level = newLevel;
        return this;
    }

    Paper attacksPerAction(int count) {
        attacksPerAction = count;
        return this;
    }

    Paper wearing(Worn newWorn) {
        worn = newWorn;
        return this;
    }

    Paper trained(Training newTraining) {
        training = newTraining;
        return this;
    }

    Paper attacking(PaperAttack... lines) {
        attacks = List.of(lines);
        return this;
    }

    PaperCharacter facts() {
        return new PaperCharacter(
                "Mira",
                "",
                "",
                level,
                Size.MEDIUM,
                scores,
                30,
                30,
                0,
                attacksPerAction,
                worn,
                training,
                attacks,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                "",
                Build.NONE);
    }

    StatBlock statBlock() {
        return new PaperSheet(facts(), new Rack(), it -> it).statBlock();
    }

    ExplainedSheet under(String preset) {
        return new PaperSheet(facts(), new Rack(), it -> it)
                .under(RuleBook.assemble(RuleBook.preset(preset).choices()));
    }

    private static final class Rack implements Armory {
        @Override
        public Weapon weapon(String key) {
            return switch (key) {
                case "dagger" -> piercing(key, false, "1d4", null, RANGE, FINESSE, LIGHT, THROWN);
                case "spear" -> piercing(key, false, "1d6", Dice.of(1, 8), RANGE, THROWN, VERSATILE);
                case "pike" -> piercing(key, false, "1d10", null, null, REACH, TWO_HANDED);
                case "crossbow" -> piercing(key, true, "1d8", null, RANGE, AMMUNITION, LOADING, TWO_HANDED);
                case "net" -> piercing(key, true, "0", null, RANGE, THROWN);
                default -> throw new AssertionError(key);
            };
        }

        @Override
        public Armor armor(String key) {
            return switch (key) {
                case "leather" -> new Armor(key, key, Armor.Weight.LIGHT, 11, 1);
                case "scale" -> new Armor(key, key, Armor.Weight.MEDIUM, 14, 4);
                case "plate" -> new Armor(key, key, Armor.Weight.HEAVY, 18, 8);
                default -> throw new AssertionError(key);
            };
        }

        @Override
        public Shield shield(String key) {
            return new Shield(key, key, 2, 4, Dice.of(1, 8), 10, false);
        }

        private static Weapon piercing(
                String key, boolean ranged, String dice, Dice versatile, Range range, Weapon.Property... properties) {
            return new Weapon(
                    key,
                    key,
                    false,
                    ranged,
                    Damage.of(dice, DamageType.PIERCING),
                    versatile,
                    range,
                    Set.of(properties),
                    new Weapon.Speeds(2, 3, 2));
        }
    }
}
