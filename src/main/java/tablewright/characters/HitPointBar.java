package tablewright.characters;

import java.util.List;
import java.util.StringJoiner;
import tablewright.play.api.Marks;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Resource;

/** A character's vitals, as pages draw them. {@code effects} are labels, and so are {@code chips}, which leave out what counters show. */
public record HitPointBar(Vitals vitals, int maximum, List<String> effects, List<String> chips) {

    public static HitPointBar of(Hero hero, boolean forDm) {
        var character = hero.combatant();
        // It lies prone only in a fight.
        character.effects().removeIf(effect -> !effect.outlastsFight());
        var effects = Marks.on(character, forDm);
        Resource.dropTallies(character);
        return new HitPointBar(hero.vitals(), character.maxHitPoints(), effects, Marks.on(character, forDm));
    }

    /** {@code 12 of 30 hit points; Poisoned.} */
    String summary() {
        var parts = new StringJoiner("; ", "", ".").add(vitals.hitPoints() + " of " + maximum + " hit points");
        if (!isUp()) parts.add(vitals.life().label());
        chips.forEach(parts::add);
        return parts.toString();
    }

    public boolean isUp() {
        return vitals.life() == Life.UP;
    }

    public boolean isDead() {
        return vitals.life() == Life.DEAD;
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
