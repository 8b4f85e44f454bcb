package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hands;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One sheet's speed figures and defenses, worked out once and shared by every attack. */
final class Repertoire {
    private static final Derivation<Repertoire> OF_SHEET = Derivation.of(Repertoire::new);

    private static final Derivation<Boolean> OVERRIDDEN =
            Derivation.of(sheet -> !Overrides.in(sheet.creature().picks()).isEmpty());

    private final Sheet sheet;

    private final List<Figure> attackSpeeds;

    // A sheet meets only a few stances. Threads that race here at worst list one of them again.
    private volatile Listed[] listed = {};

    /** Besides the hands, everything that decides which defenses are open. Without {@code guards}, only dodges are. */
    record Stance(boolean guards, boolean parries, boolean dodges, boolean dives) {
        private int fingerprint(Hands hands) {
            return hands.fingerprint() << 4 | (guards ? 8 : 0) | (parries ? 4 : 0) | (dodges ? 2 : 0) | (dives ? 1 : 0);
        }
    }

    private record Listed(int fingerprint, int stronger, OpenDefenses open) {}

    private Repertoire(Sheet sheet) {
        this.sheet = sheet;

        this.attackSpeeds = sheet.strikes().stream()
                .map(strike -> Speeds.ofAttack(sheet, strike))
                .toList();
    }

    static Repertoire of(Combatant combatant) {
        return combatant.sheet().derived(OF_SHEET);
    }

    static boolean hasOverrides(Sheet sheet) {
        return sheet.derived(OVERRIDDEN);
    }

    Figure attackSpeed(Strike strike) {
        return strike.index() < 0 || strike.index() >= attackSpeeds.size()
                ? Speeds.ofAttack(sheet, strike)
                : attackSpeeds.get(strike.index());
    }

    List<ShieldBlock> blocks(Combatant defender) {
        return open(new Stance(true, false, false, false), defender).blocks;
    }

    OpenDefenses open(Stance stance, Combatant defender) {
        int fingerprint = stance.fingerprint(defender.hands()) << 1 | (Speeds.isMounted(defender) ? 1 : 0);
        int stronger = Drills.reductionNow(defender).value();
        var known = listed;
        for (var entry : known) {
            if (entry.fingerprint() == fingerprint && entry.stronger() == stronger) {
                return entry.open();
            }
        }
        var more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = new Listed(fingerprint, stronger, list(stance, defender));
        listed = more;
        return more[known.length].open();
    }

    private OpenDefenses list(Stance stance, Combatant defender) {
        var blocks = ShieldBlock.inHand(defender);
        var size = sheet.creature().size();
        var roll = Dodge.roll(sheet);
        var open = new ArrayList<Defense>();
        if (stance.guards()) {
            open.addAll(stance.parries() ? Parry.open(defender) : List.of());
            open.addAll(blocks);
        }
        if (stance.dodges()) {
            open.add(new Dodge(roll, size.spaceFeet()));
        }
        if (stance.dives()) {
            open.add(new Dive(roll, size));
        }
        open.add(new Dodge(roll, 0));
        if (stance.guards()) {
            open.add(NoDefense.NONE);
        }
        return new OpenDefenses(open, blocks);
    }
}
