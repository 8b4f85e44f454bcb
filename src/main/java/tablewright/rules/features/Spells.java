package tablewright.rules.features;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Deed;

/** The rules behind the lines that spells add to the log, and the effects that they leave. */
public final class Spells {
    public static final String CAST = "5e.spell.cast";
    static final String CONCENTRATION = "5e.spell.concentration";
    static final String ZONE = "5e.spell.zone";
    static final String SUMMON = "5e.spell.summon";
    static final String DISPEL = "5e.spell.dispel";
    static final String OUTCOME = "5e.spell.outcome";

    private Spells() {}

    /** By the keys that they are stored under. */
    public static Map<String, Class<? extends Effect>> effects() {
        return Map.ofEntries(
                Map.entry("concentrating", Sustained.Concentrating.class),
                Map.entry("lingering", Sustained.Lingering.class),
                Map.entry("vigil", Sustained.Vigil.class),
                Map.entry("aftermath", Aftermath.class),
                Map.entry("swayed", Swayed.class),
                Map.entry("touched", Touched.class),
                Map.entry("zone", Zone.class),
                Map.entry("in-zone", InZone.class),
                Map.entry("barred", Barred.class),
                Map.entry("suspended", Suspended.class),
                Map.entry("disenchanted", Suspended.Disenchanted.class),
                Map.entry("winked-out", Suspended.WinkedOut.class),
                Map.entry("conjuring", Conjuring.class),
                Map.entry("summoned", Summoned.class),
                Map.entry("sturdier", Sturdier.class),
                Map.entry("transformed", Transformed.class),
                Map.entry("transformed-wounds", Transformed.Wounded.class));
    }

    /** Whether it keeps up a spell of this name. */
    public static boolean isKeptUp(String spell, Combatant caster) {
        return caster.effects()
                .any(it -> it instanceof Sustained kept && kept.cast().spell().equals(spell));
    }

    /** With no map, the DM says who comes into a zone and who leaves it. */
    public static List<Deed> deedsByHand(Combatant target, Fight fight) {
        return Zone.byHand(target, fight);
    }
}
