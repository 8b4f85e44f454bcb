package tablewright.rules.acless;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hands;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.ArmorTraining;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.standard.UntrainedArmor;

/** The armor on each part of one creature, and what wearing it costs. */
record Outfit(StatBlock wearer, SheetRules rules) {
    static Outfit of(Sheet sheet) {
        return new Outfit(sheet.creature(), sheet.rules());
    }

    /** Where Strength stands in for training, too little for the set that is worn costs movement alone. */
    private boolean isTrainedFor(Armor armor) {
        var byStrength = ArmorTraining.of(rules);
        if (byStrength.isPresent()) {
            return armor.equals(wearer.protection().armor()) || byStrength.get().covers(wearer, armor.strength());
        }
        return UntrainedArmor.isTrained(wearer, armor);
    }

    boolean lacksTrainingForBodyArmor() {
        var armor = wearer.protection().armor();
        return armor != null && !isTrainedFor(armor);
    }

    /** Natural armor is under every piece, and the better of the two counts. */
    Figure reductionUnder(Piece piece) {
        var natural = natural();
        return piece.wornBy(wearer)
                .filter(this::isTrainedFor)
                .map(set -> piece.isOfTheSet(wearer)
                        ? ArmorRules.wornReduction(set, wearer.protection())
                        : Figure.of(set.damageReduction(), set.name()))
                .filter(worn -> worn.value() > natural.value())
                .orElse(natural);
    }

    Figure natural() {
        return wearer.protection().armor() == null ? ArmorRules.inPlaceOfArmorClass(wearer) : Figure.ZERO;
    }

    /** What an Aimed Strike at this region meets. */
    static Figure reductionAt(Region region, Combatant target) {
        var outfit = of(target.sheet());
        boolean bare = region == Region.FACE && Visor.isRaised(target);
        int bonus = target.sheet().rules().defense().reductionBonus(target.creature());
        return Piece.covering(region)
                .map(piece -> (bare ? outfit.natural() : outfit.reductionUnder(piece)).plus(bonus, "bonus"))
                .orElse(target.sheet().damageReduction());
    }

    List<Hooks> drawbacks() {
        var hooks = new ArrayList<Hooks>();
        if (Piece.HELMET.isHeavyOn(wearer)) {
            hooks.add(new Visor());
        }
        if (Piece.GLOVES.isHeavyOn(wearer)) {
            hooks.add(new HeavyGloves());
        }
        for (var region : Region.values()) {
            Piece.covering(region)
                    .filter(piece -> piece.wornBy(wearer)
                            .filter(set -> !isTrainedFor(set))
                            .isPresent())
                    .ifPresent(piece -> hooks.add(new UntrainedPiece(region, "untrained in the " + piece.key())));
        }
        return hooks;
    }

    private record HeavyGloves() implements Hooks {
        @Override
        public void checking(Check check) {
            if (check.skill() == Skill.SLEIGHT_OF_HAND) {
                check.addDisadvantage("heavy gloves");
            }
        }
    }

    private record UntrainedPiece(Region region, String reason) implements Hindrance {
        @Override
        public boolean isOn(Hands.Hand side) {
            return true;
        }
    }
}
