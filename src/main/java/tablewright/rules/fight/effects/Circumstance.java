package tablewright.rules.fight.effects;

import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;

/** Something that the table has ruled about the bearer's next attack. */
public record Circumstance(Ruling ruling) implements Effect {

    public enum Ruling implements Keyed {
        ADVANTAGE,
        DISADVANTAGE,
        TARGET_UNAWARE,
        TARGET_AWARE
    }

    @Override
    public String label() {
        return "Next attack: " + ruling.key().replace('-', ' ');
    }

    @Override
    public void attacking(Blow blow) {
        blow.attacker().effects().remove(this);
        switch (ruling) {
            case ADVANTAGE -> blow.addAdvantage("ruled at the table");
            case DISADVANTAGE -> blow.addDisadvantage("ruled at the table");
            case TARGET_UNAWARE -> blow.ruleAware(false);
            case TARGET_AWARE -> blow.ruleAware(true);
        }
    }
}
