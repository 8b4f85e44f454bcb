package tablewright.rules.acless;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.gear.BodyChart;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.sheet.Stat;

/** The add-on: armor piece by piece, and attacks that name a part of the body. */
final class AimedStrikes implements DeedSource, Endowment, Adjustment, ByHand, GearRules, BodyChart {
    static final RuleTable WOUNDS = new RuleTable(
            "acless.wounds",
            "Damage that an Aimed Strike needs",
            List.of(RuleTable.Column.number("percent", "Percent of maximum hit points", 1, 100)),
            List.of(RuleTable.Row.of("wound", "To wound", 25), RuleTable.Row.of("disable", "To disable", 50)));

    private final int woundPercent;
    private final int disablePercent;

    AimedStrikes(Settings settings) {
        woundPercent = settings.number(WOUNDS, "wound", "percent");
        disablePercent = settings.number(WOUNDS, "disable", "percent");
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return SpecialAttack.variant(
                        AIMED_STRIKE,
                        "Aimed Strike",
                        "disadvantage; can wound or disable a body part",
                        actor,
                        fight,
                        strike -> !strike.damage().isEmpty(),
                        this::aim)
                .stream()
                .toList();
    }

    private void aim(Blow blow, Table table) {
        var parts = Stream.of(BodyPart.values())
                .map(part -> new Mark(part, blow.target()))
                .toList();
        String prompt = "Aim where on " + blow.target() + "? Each part shows what disabling it does.";
        var mark = table.pick(blow.attacker(), "body-part", prompt, parts);
        blow.attach(new AimedStrike(mark.part(), woundPercent, disablePercent));
    }

    private record Mark(BodyPart part, Combatant target) implements Choice {
        @Override
        public String key() {
            return part.key();
        }

        @Override
        public String label() {
            return part.label();
        }

        @Override
        public String hint() {
            String loss = part.region().loss.words;
            String state = AimedStrike.injuryOf(part, target)
                    .map(it -> it.disabled() ? "already disabled" : loss + " (wounded)")
                    .orElse(loss);
            return "DR " + Outfit.reductionAt(part.region(), target).value() + "; " + state;
        }
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return Outfit.of(sheet).drawbacks();
    }

    @Override
    public Figure damageReduction(StatBlock creature, SheetRules rules, Figure soFar) {
        return new Outfit(creature, rules).lacksTrainingForBodyArmor()
                ? soFar.plus(-soFar.value(), "without training")
                : soFar;
    }

    /** Only the pieces that differ from the body armor. */
    @Override
    public List<Stat> stats(Sheet sheet) {
        var outfit = Outfit.of(sheet);
        int bonus = sheet.rules().defense().reductionBonus(sheet.creature());
        var differing = new StringJoiner(", ");
        for (var piece : Piece.values()) {
            int reduction = outfit.reductionUnder(piece).value() + bonus;
            if (reduction != sheet.damageReduction().value()) {
                differing.add(piece.words() + " " + reduction);
            }
        }
        return differing.length() == 0
                ? List.of()
                : List.of(new Stat("DR by part", differing.toString(), "against Aimed Strikes"));
    }

    @Override
    public List<Pick> picks() {
        return Stream.of(Piece.values()).map(Piece::pick).toList();
    }

    @Override
    public Map<String, Effect> effectsByHand() {
        return Injury.byKey();
    }

    @Override
    public Set<Craft> crafts() {
        return Set.of(Craft.PIECES);
    }

    @Override
    public List<Part> partsOf(Combatant creature) {
        return Stream.of(BodyPart.values())
                .map(part -> new Part(
                        part.key(),
                        part.label(),
                        Outfit.reductionAt(part.region(), creature),
                        AimedStrike.injuryOf(part, creature)
                                .map(it -> it.disabled() ? State.DISABLED : State.WOUNDED)
                                .orElse(State.WHOLE)))
                .toList();
    }
}
