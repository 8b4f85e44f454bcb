package tablewright.rules.features;

import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.sheet.Sheet;

/** Using a feature by choice. */
public sealed class FeatureDeed implements Deed {
    private final Sheet sheet;
    private final String key;
    private final Feature feature;

    private FeatureDeed(Sheet sheet, int place) {
        this.sheet = sheet;
        this.key = "feature-" + place;
        this.feature = sheet.creature().features().get(place);
    }

    static FeatureDeed of(Sheet sheet, int place) {
        var level = sheet.creature().features().get(place).spellLevel();
        return level == null ? new FeatureDeed(sheet, place) : new Spell(sheet, place, level);
    }

    public Feature feature() {
        return feature;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return feature.name() + (feature.cost() > 1 ? " (costs " + feature.cost() + ")" : "");
    }

    @Override
    public String hint() {
        String hint = FeatureText.hint(feature, sheet);
        return feature.limit() instanceof Limit.Charges it && it.cost() > 1 ? it.cost() + " charges. " + hint : hint;
    }

    @Override
    public String group() {
        if (feature.use() == Use.BONUS_ACTION) {
            return "Bonus action";
        }
        if (feature.limit() instanceof Limit.Charges) {
            return "Items";
        }
        if (sheet.creature().character()
                && feature.use() == Use.ACTION
                && feature.everyOutcome().allMatch(it -> it instanceof Acting.Note || it instanceof Branching.Chance)) {
            return "Other actions";
        }
        return feature.castsSpell() && feature.use() == Use.ACTION ? "Spells" : "";
    }

    @Override
    public Cost cost() {
        return costOf(feature);
    }

    static Cost costOf(Feature feature) {
        return switch (feature.use()) {
            case ACTION -> Cost.ACTION;
            case BONUS_ACTION -> Cost.BONUS_ACTION;
            case REACTION -> Cost.REACTION;
            default -> Cost.NOTHING;
        };
    }

    @Override
    public boolean isAffordable(Combatant actor) {
        return actor.budget().has(cost()) || isPartOfMultiattack(actor);
    }

    public boolean isPartOfMultiattack(Combatant actor) {
        return feature.use() == Use.ACTION && actor.budget().hasMember(feature.name());
    }

    /** Whether it has a use left, meets the requirements and has somebody to affect. */
    public boolean isPossible(Combatant actor) {
        return Activation.isPossible(feature, actor);
    }

    public void pay(Combatant actor, Fight fight, Table table) {
        if (isPartOfMultiattack(actor)) {
            actor.budget().spendMember(feature.name());
        } else {
            actor.budget().spend(cost());
        }
        Uses.spend(feature, actor);
    }

    public void takeEffect(Combatant actor, Fight fight, Table table) {
        Activation.use(feature, actor, table);
    }

    @Override
    public void perform(Combatant actor, Fight fight, Table table) {
        pay(actor, fight, table);
        takeEffect(actor, fight, table);
    }

    private static final class Spell extends FeatureDeed implements SpellDeed, SpellDeed.Decided {
        private final int level;

        Spell(Sheet sheet, int place, int level) {
            super(sheet, place);
            this.level = level;
        }

        @Override
        public int level() {
            return level;
        }

        @Override
        public Decided decided(Combatant caster, Table table) {
            return this;
        }

        @Override
        public void takeEffect(int castAt, Combatant caster, Fight fight, Table table) {
            takeEffect(caster, fight, table);
        }
    }
}
