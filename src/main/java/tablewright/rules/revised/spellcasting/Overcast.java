package tablewright.rules.revised.spellcasting;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.spellcasting.Payment;
import tablewright.rules.spellcasting.Reserve;
import tablewright.rules.spellcasting.Slots;

/**
 * The price of one spell: the slots that are left, then Hit Dice, then exhaustion.
 *
 * @param left the slots in those reserves before it is paid
 * @param fatal whether the exhaustion would kill the caster
 */
record Overcast(int level, List<Reserve> reserves, int left, int hitDice, int exhaustion, boolean fatal)
        implements Payment {
    private static final String RULE = "revised.casting.backlash";

    static Overcast of(int level, List<Reserve> reserves, Combatant caster) {
        int left = 0;
        for (int i = 0; i < reserves.size(); i++) {
            var reserve = reserves.get(i);
            left += Slots.left(caster, reserve);
        }
        int owed = Math.max(0, level - left);
        int hitDice = owed == 0 ? 0 : Math.min(owed, HitDice.countLeft(caster));
        int exhaustion = owed - hitDice;
        int deadly = caster.fight().rules().dying().deadlyExhaustion();
        return new Overcast(
                level,
                reserves,
                left,
                hitDice,
                exhaustion,
                exhaustion > 0 && caster.health().exhaustion() + exhaustion >= deadly);
    }

    private boolean isPact() {
        return reserves.size() == 1 && reserves.get(0).key().equals(Slots.PACT);
    }

    @Override
    public String key() {
        return (isPact() ? Slots.PACT : "level") + "-" + level;
    }

    @Override
    public String label() {
        return "Level " + level + (isPact() ? ", pact slots" : "");
    }

    @Override
    public String hint() {
        if (!strains()) {
            return level + " of " + left + (left == 1 ? " slot" : " slots");
        }
        return Stream.of(
                        counted(left, "slot", "slots"),
                        counted(hitDice, "Hit Die", "Hit Dice"),
                        counted(exhaustion, "level of exhaustion", "levels of exhaustion"))
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(" and ", "costs ", fatal ? ", which kills you" : ", and risks backlash"));
    }

    private static String counted(int count, String one, String several) {
        return count == 0 ? "" : count + " " + (count == 1 ? one : several);
    }

    @Override
    public boolean strains() {
        return hitDice + exhaustion > 0;
    }

    @Override
    public String warning() {
        return fatal ? "The exhaustion from this spell will kill you. Cast it anyway?" : "";
    }

    @Override
    public void spend(Combatant caster, Table table) {
        int owed = level;
        for (var reserve : reserves) {
            int taken = Math.min(owed, Slots.left(caster, reserve));
            Slots.change(caster, reserve, -taken);
            owed -= taken;
        }
        if (hitDice > 0) {
            HitDice.spend(hitDice, caster);
        }
    }

    /** The spell works whatever comes of this. */
    @Override
    public void aftermath(Combatant caster, Table table) {
        if (hitDice > 0) {
            table.tell(
                    Line.forOwnerOf(caster),
                    "revised.casting.hit-dice",
                    "{} pays with {}.",
                    caster,
                    counted(hitDice, "Hit Die", "Hit Dice"));
        }
        if (exhaustion > 0) {
            Exhaustion.gain(exhaustion, caster, caster.fight(), table);
        }
        if (strains()
                && caster.isAlive()
                && !SpellcastingCheck.passes(RULE, "against backlash", level, null, caster, table)) {
            Wounds.inflictWhole(new Harm(Potency.SPELL).add(level, DamageType.PSYCHIC), caster, caster.fight(), table);
        }
    }
}
