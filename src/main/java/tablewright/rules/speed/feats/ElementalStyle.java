package tablewright.rules.speed.feats;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.maneuvers.Bodies;

/**
 * One Elemental Fighting Style. They belong to another document, so their figures are a table of the campaign's.
 *
 * @param worse what a failure by 5 or more adds
 */
record ElementalStyle(String key, String label, Ability save, Damage damage, Worse worse) implements Choice {
    static final String RULE = "speed.feat.elemental";

    enum Worse implements Keyed {
        MORE_DAMAGE,
        SLOWED,
        NO_REACTION,
        PRONE
    }

    static final RuleTable TABLE = new RuleTable(
            "speed.elemental-styles",
            "Elemental Fighting Styles",
            List.of(
                    RuleTable.Column.oneOf("save", "Save", keys(Ability.values())),
                    RuleTable.Column.oneOf("dice", "Damage", "1d4", "1d6", "1d8", "1d10", "1d12", "2d4", "2d6"),
                    RuleTable.Column.oneOf("type", "Type", keys(DamageType.values())),
                    RuleTable.Column.oneOf("worse", "Failure by 5 or more", keys(Worse.values()))),
            List.of(
                    RuleTable.Row.of("flame", "Flame", "dex", "1d4", "fire", "more-damage"),
                    RuleTable.Row.of("frost", "Frost", "con", "1d4", "cold", "slowed"),
                    RuleTable.Row.of("storm", "Storm", "con", "1d4", "lightning", "no-reaction"),
                    RuleTable.Row.of("stone", "Stone", "str", "1d4", "bludgeoning", "prone")));

    /** The bearer is 10 feet slower. */
    public record Chilled() implements Effect {
        @Override
        public String label() {
            return "Chilled: speed -10 ft.";
        }

        @Override
        public int speedChange(Combatant bearer) {
            return -10;
        }
    }

    /** The bearer has no reaction. */
    public record Jolted() implements Effect {
        @Override
        public String label() {
            return "Jolted: no reaction";
        }

        @Override
        public Set<Cost> barredCosts() {
            return Set.of(Cost.REACTION);
        }
    }

    private static String[] keys(Keyed[] values) {
        return Stream.of(values).map(Keyed::key).toArray(String[]::new);
    }

    static List<ElementalStyle> under(Settings settings) {
        return TABLE.rows().stream()
                .map(row -> new ElementalStyle(
                        row.key(),
                        row.name(),
                        Keyed.parse(Ability.class, "ability", settings.word(TABLE, row.key(), "save")),
                        Damage.parse(settings.word(TABLE, row.key(), "dice") + " "
                                + settings.word(TABLE, row.key(), "type")),
                        Keyed.parse(Worse.class, "effect", settings.word(TABLE, row.key(), "worse"))))
                .toList();
    }

    String talent() {
        return key + "-style";
    }

    @Override
    public String hint() {
        return save.label() + " save or " + damage + "; by 5 or more: "
                + worse.label().toLowerCase(Locale.ROOT);
    }

    /** The target has failed its save. The hit has met its armor already. */
    void afflict(Blow blow, boolean badly, Table table) {
        var target = blow.target();
        var tally = new Tally(table, blow.attacker(), label + " damage").roll(damage.dice());
        if (badly && worse == Worse.MORE_DAMAGE) {
            tally.roll(damage.dice());
        }
        var harm =
                new Harm(blow.strike().attack().potency()).from(blow.attacker()).add(tally, RULE, damage);
        harm.passArmor();
        Wounds.inflict(harm, target, blow.fight(), table);
        if (badly && target.isAlive()) {
            switch (worse) {
                case SLOWED -> impose(new Chilled(), Expiry.endOfNextTurn(target), target, table);
                case NO_REACTION -> impose(new Jolted(), Expiry.startOfNextTurn(target), target, table);
                case PRONE -> Bodies.knockProne(target, RULE, table);
                case MORE_DAMAGE -> {}
            }
        }
    }

    private static void impose(Effect effect, Expiry expiry, Combatant target, Table table) {
        target.effects().remove(effect);
        target.effects().add(effect, expiry);
        table.tell(RULE, "{}: {}", target, effect.label());
    }
}
