package tablewright.rules.speed;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.gear.ShootingAid;
import tablewright.rules.sheet.Strike;

/** "Supportable": a weapon rests on something level, for as long as its wielder, the {@code source}, stays as it is. */
public record Supported(
        String source, String weapon, Stand stand, @Nullable Square square, boolean prone) implements Stationary {
    /** What it rests on. */
    public enum Stand implements Keyed {
        BIPOD("its bipod"),
        TRIPOD("the tripod"),
        PAVISE("the pavise"),
        LEVEL_SURFACE("a level surface");

        final String words;

        Stand(String words) {
            this.words = words;
        }

        /** Whether there is a level surface is for the DM to say. */
        boolean isThereFor(Combatant shooter) {
            return switch (this) {
                case BIPOD -> shooter.has(Condition.PRONE) && ShootingAid.BIPOD.isCarriedBy(shooter.creature());
                case TRIPOD -> Tripod.standsBy(shooter);
                case PAVISE ->
                    Emplacement.sheltering(shooter)
                            .filter(it -> it.planted().shield().key().equals("pavise"))
                            .isPresent();
                case LEVEL_SURFACE -> true;
            };
        }
    }

    static boolean is(Combatant wielder, Strike strike) {
        var supported = wielder.effects().first(Supported.class);
        return supported != null && supported.steadies(wielder, strike);
    }

    private boolean steadies(Combatant wielder, Strike strike) {
        return strike.isRanged()
                && strike.attack().name().equals(weapon)
                && Objects.equals(square, wielder.square())
                && wielder.has(Condition.PRONE) == prone
                && stand.isThereFor(wielder);
    }

    @Override
    public String label() {
        return weapon + " supported";
    }

    @Override
    public void attacking(Blow blow) {
        if (steadies(blow.attacker(), blow.strike())) {
            blow.addAdvantage("supported");
        }
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant self, Fight fight) {
        return Conditions.incapacitate(bearer)
                || bearer.hands().weapons().stream().noneMatch(it -> steadies(bearer, it));
    }
}
