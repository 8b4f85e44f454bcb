package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.sheet.Strike;

/** What the shields in hand do to their bearer, who gets this cover from a Tiny shield and from a Small one. */
record ShieldBearing(Cover fromTiny, Cover fromSmall) implements Hooks {

    Cover coverFrom(List<Shield> shields) {
        var best = Cover.NONE;
        for (int i = 0; i < shields.size(); i++) {
            best = best.orBetter(ShieldType.of(shields.get(i)).size() == Size.TINY ? fromTiny : fromSmall);
        }
        return best;
    }

    @Override
    public void attacked(Blow blow) {
        if (!Conditions.incapacitate(blow.target())) {
            blow.offerCover(coverFrom(blow.target().hands().shields()));
        }
    }

    /** "Free Hand". */
    @Override
    public void attacking(Blow blow) {
        var strike = blow.strike();
        var hands = blow.attacker().hands();
        var shields = hands.shields();
        boolean needsBothHands = strike.hands() == 2 || strike.mode() == Strike.Mode.OFF_HAND;
        boolean noOtherHand = strike.attack().weapon() != null && shields.size() == hands.usable();
        if ((needsBothHands || noOtherHand) && ShieldType.BUCKLER.isAmong(shields)) {
            blow.addDisadvantage("hand behind a buckler");
        }
    }

    /** "Clunky". */
    @Override
    public void checking(Check check) {
        if (check.skill() == Skill.ACROBATICS
                && ShieldType.TOWER.isAmong(check.roller().hands().shields())) {
            check.addDisadvantage("clunky shield");
        }
    }
}
