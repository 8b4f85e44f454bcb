package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Condition;
import tablewright.rules.content.StatBlock;
import tablewright.rules.estimates.Leaning;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.DefenseRules;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Reduction;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.ShieldRules;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;
import tablewright.rules.standard.Dodging;

/** The attack roll must get past cover, and then the defender's own roll of Dodging or Blocking. */
final class RolledDefense implements DefenseRules, Adjustment, Leaning {
    static final Ruling BLOCKING_COST = new Ruling(
            "acless.blocking-cost",
            "What Blocking costs",
            "Dodging and Blocking are free, against any number of attacks.",
            "Blocking spends the reaction.");

    static final Ruling HINTS = new Ruling(
            "acless.hints",
            "Hints beside each defense",
            "Each defense shows the damage to expect, and the best odds are marked.",
            "No hints are shown.");

    static final RuleTable COVER = new RuleTable(
            "acless.cover",
            "What it takes to get past cover",
            List.of(RuleTable.Column.number("total", "An attack roll misses below", 1, 40)),
            List.of(
                    RuleTable.Row.of("half", "Half cover", 12),
                    RuleTable.Row.of("three-quarters", "Three-quarters cover", 15)));

    private static final String RULE = "acless.defence.roll";
    private static final int USUAL_D20 = 10;

    private final boolean blockingSpendsReaction;
    private final boolean showsHints;
    private final int pastHalfCover;
    private final int pastThreeQuarters;

    RolledDefense(Settings settings) {
        blockingSpendsReaction = settings.isAlternative(BLOCKING_COST);
        showsHints = !settings.isAlternative(HINTS);
        pastHalfCover = settings.number(COVER, "half", "total");
        pastThreeQuarters = settings.number(COVER, "three-quarters", "total");
    }

    @Override
    public String toBeatName() {
        return "Dodging";
    }

    @Override
    public boolean countsUnarmoredDefense() {
        return true;
    }

    @Override
    public boolean hasArmorClass() {
        return false;
    }

    /** Until the defender has rolled, there is only what would have raised its Armor Class. */
    @Override
    public Figure toBeat(StatBlock creature, ArmorRules armor) {
        return Figure.ZERO.plus(creature.protection().otherBonus(), "bonus");
    }

    @Override
    public int defenseRoll(Sheet defender) {
        return USUAL_D20 + Rolls.of(defender).dodging().bonus().value();
    }

    @Override
    public void resolve(Blow blow, Table table) {
        var roll = blow.rollAttack(table);
        var die = blow.fight().rules().attackDie();
        var defender = blow.target();
        if (die.hits(roll, Integer.MAX_VALUE)) {
            table.tell(RULE, "{} hits on a natural {}: nothing stops it.", blow.attacker(), roll.natural());
            blow.land(roll, Guard.NONE, table);
        } else if (!die.hits(roll, Integer.MIN_VALUE)) {
            table.tell(RULE, "{} misses on a natural {}.", blow.attacker(), roll.natural());
        } else if (isPastCover(blow, roll, table)) {
            boolean able = defender.canDefend() && !defender.has(Condition.RESTRAINED);
            if (able && blow.isPerceived()) {
                defend(blow, roll, table);
            } else {
                table.tell(RULE, able ? "{} is unaware, and is hit." : "{} cannot defend, and is hit.", defender);
                blow.land(roll, Guard.NONE, table);
            }
        }
    }

    private boolean isPastCover(Blow blow, D20 roll, Table table) {
        var cover = blow.cover();
        int needed = cover == Cover.HALF ? pastHalfCover : pastThreeQuarters;
        if (cover == Cover.NONE || roll.total() >= needed) {
            return true;
        }
        table.tell(
                "acless.defence.cover",
                "{} misses: {} against {} for {}.",
                blow.attacker(),
                roll.total(),
                needed,
                cover.phrase());
        return false;
    }

    /** The defender's total becomes the number to beat, which a reaction may still raise. */
    private void defend(Blow blow, D20 attack, Table table) {
        var defender = blow.target();
        var answer = AnswerQuestion.settle(blow, attack, blockingSpendsReaction, showsHints, table);
        if (answer.spendsReaction()) {
            defender.budget().spend(Cost.REACTION);
        }
        var rolled = blow.fight().roll(table, defender, answer.rule(), answer.purpose(), answer.bonus(), answer.edge());
        blow.raiseToBeat(rolled.total() - blow.toBeat().value(), answer.purpose());
        boolean hits =
                blow.stillHits(attack, () -> attack.total() >= blow.toBeat().value(), table);
        int defense = blow.toBeat().value();
        var shield = answer.shield();
        if (hits) {
            table.tell(RULE, "{} hits: {} against {} {}.", blow.attacker(), attack.total(), answer.purpose(), defense);
            blow.land(attack, Guard.NONE, table);
        } else if (shield == null) {
            table.tell(answer.rule(), "{} dodges: {} against {}.", defender, defense, attack.total());
        } else {
            String how = shield.negates() ? " it all" : "";
            table.tell(answer.rule(), "{} blocks{}: {} against {}.", defender, how, defense, attack.total());
            landOnShield(blow, attack, shield, table);
        }
    }

    private static void landOnShield(Blow blow, D20 attack, ShieldRules.Blocking shield, Table table) {
        if (shield.negates()) {
            blow.negateDamage();
            blow.land(attack, Guard.NONE, table);
            return;
        }
        Guard cut = (harm, at) -> {
            new Reduction(shield.dice(), shield.bonus()).cut(harm, blow.target(), Answer.BLOCKING_RULE, "shield", at);
            return false;
        };
        blow.land(attack, cut, table);
    }

    @Override
    public List<Deed> defensiveDeeds(Combatant actor, Fight fight) {
        return List.of(Dodging.ACTION);
    }

    @Override
    public Stat mainStat(Sheet sheet) {
        return Rolls.of(sheet).dodging().plus(sheet.toBeat()).stat("Dodging").overridableAs(Rolls.DODGING);
    }

    @Override
    public List<Stat> defenseStats(Sheet sheet) {
        return Rolls.of(sheet).blocking(sheet.creature().protection().shields()).stream()
                .map(shield -> {
                    var roll = shield.roll().plus(sheet.toBeat());
                    return new Stat(
                            "Blocking",
                            roll.text() + ", stops " + Answer.stopped(shield),
                            roll.explanation(),
                            Rolls.BLOCKING);
                })
                .toList();
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return List.of();
    }

    @Override
    public List<Pick> picks() {
        return List.of(Rolls.SHIELD_TRAINING);
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(AnswerQuestion.STANDING);
    }
}
