package tablewright.characters;

import java.util.List;
import tablewright.play.api.Marks;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;

/** A character's vitals, as pages draw them. {@code effects} are the labels of its chips. */
public record HitPointBar(Vitals vitals, int maximum, List<String> effects) {

    public static HitPointBar of(Hero hero, boolean forDm) {
        var character = hero.combatant();
        // It lies prone only in a fight.
        character.effects().removeIf(effect -> !effect.outlastsFight());
        return new HitPointBar(hero.vitals(), character.maxHitPoints(), Marks.on(character, forDm));
    }

    public boolean isUp() {
        return vitals.life() == Life.UP;
    }

    public boolean isDying() {
        return vitals.life() == Life.DYING;
    }

    /** The class that colors the bar. */
    public String tone() {
        if (vitals.hitPoints() * 4 <= maximum) return "bad";
        return vitals.hitPoints() * 2 <= maximum ? "warn" : "good";
    }
}
