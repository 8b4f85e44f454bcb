package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.estimates.Leaning;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.DefenseRules;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** "Speed in Combat": the defender picks one defensive reaction, and a contest of speed decides whether it works. */
record SpeedDefense(Readings readings) implements DefenseRules, DeedSource, GearRules, Leaning {
    private static final int MEDIUM_ACCURACY = 10;

    @Override
    public String toBeatName() {
        return "Accuracy Check";
    }

    @Override
    public boolean hasArmorClass() {
        return false;
    }

    /** Neither Dexterity nor armor counts; what else raised the Armor Class still does. */
    @Override
    public Figure toBeat(StatBlock creature, ArmorRules armor) {
        return Figure.of(MEDIUM_ACCURACY, "base")
                .plus(-creature.size().stepsAboveMedium(), "size")
                .plus(creature.protection().otherBonus() - reductionBonus(creature), "bonus");
    }

    @Override
    public int reductionBonus(StatBlock creature) {
        return readings.bonusesReduce() ? creature.protection().otherBonus() : 0;
    }

    /** A defense works about half the time, and then stops most of the damage. */
    @Override
    public double pastDefense() {
        return 0.65;
    }

    @Override
    public boolean wardsReduce() {
        return readings.bonusesReduce();
    }

    @Override
    public boolean resistsFirst() {
        return readings.resistsFirst();
    }

    @Override
    public void resolve(Blow blow, Table table) {
        if (Interception.takes(blow, table)) {
            return;
        }
        var defender = blow.target();
        var deployed = Emplacement.between(blow.attacker(), defender, table);
        if (deployed.isPresent()) {
            deployed.get().block(blow, table);
            return;
        }
        if (!canReact(defender) || !blow.isPerceived()) {
            if (Unperceived.canDodge(defender)) {
                table.tell("speed.danger-sense", "{} senses the attack coming.", defender);
                blow.attach(new Pressed(Unperceived.REASON));
                SpeedContest.resolve(
                        blow, DefenseQuestion.amongDodgesOrNone(blow).ask(table), table);
                return;
            }
            table.tell(
                    "speed.contest.offer",
                    canReact(defender) ? "{} is unaware, and has no defense." : "{} cannot defend.",
                    defender);
            blow.strikeThrough(Guard.NONE, table);
            return;
        }
        var raised = RaisedShield.blockAgainst(blow.attacker(), defender, blow.fight(), table);
        if (raised.isPresent()) {
            raised.get().succeed(blow, table);
        } else if (defender.effects().has(ReadyDodge.class)) {
            defender.effects().remove(new ReadyDodge());
            var dodge = DefenseQuestion.amongDodges(blow).ask(table);
            table.tell("speed.action.ready-dodge", "{} is ready, and needs no speed roll.", defender);
            dodge.succeed(blow, table);
        } else {
            contest(blow, table);
        }
    }

    private static void contest(Blow blow, Table table) {
        var question = DefenseQuestion.amongAll(blow);
        var sure = Drills.of(blow.target()).sure();
        var parry = !sure.isEmpty() && Lists.any(sure, it -> it.parriesSurely(blow))
                ? question.bestParry()
                : Optional.<Parry>empty();
        if (parry.isPresent()) {
            table.tell("speed.parry.sure", "{} parries, and needs no speed roll.", blow.target());
            parry.get().succeed(blow, table);
        } else {
            SpeedContest.resolve(blow, question.ask(table), table);
        }
    }

    static boolean canReact(Combatant defender) {
        return defender.canDefend() && !Conditions.isHeld(defender);
    }

    @Override
    public Map<Combatant, Guard> guardAgainst(ForcedSave forced, Table table) {
        return AreaDefense.resolve(forced, readings, table);
    }

    @Override
    public List<Deed> defensiveDeeds(Combatant actor, Fight fight) {
        var deeds = new ArrayList<Deed>();
        if (canReact(actor)) {
            deeds.add(ReadyDodge.ACTION);
            deeds.addAll(RaisedShield.deeds(actor));
            deeds.addAll(InFront.offered(actor, fight));
        }
        deeds.add(Enduring.ACTION);
        return deeds;
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Stream.concat(Volley.deed(actor, fight).stream(), Deploying.deeds(actor, fight).stream())
                .toList();
    }

    @Override
    public List<Stat> defenseStats(Sheet sheet) {
        var stats = new ArrayList<Stat>();
        stats.add(Dodge.roll(sheet).stat("Dodge").overridableAs(Dodge.KEY));
        for (var strike : sheet.strikes()) {
            if (Parry.canUse(strike)) {
                stats.add(Parry.with(sheet, List.of(strike), List.of(strike), false)
                        .stat()
                        .overridableAs(Parry.overrideKey(strike)));
            }
        }
        ShieldBlock.with(sheet, sheet.creature().protection().shields())
                .ifPresent(block -> stats.add(block.stat().overridableAs(ShieldBlock.KEY)));
        return stats;
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return List.of(Stat.bonus("Speed", Speeds.ofAttack(sheet, strike)).overridableAs(Speeds.overrideKey(strike)));
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(
                DefenseQuestion.STANDING,
                Dodge.WHICH_WAY,
                SpeedContest.INVITING,
                Overpower.GOADING,
                Interception.STANDING);
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        return List.of(Speeds.column(weapon));
    }
}
