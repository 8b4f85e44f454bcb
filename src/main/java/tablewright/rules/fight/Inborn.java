package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** The hooks that the rules and its traits give a creature, sorted once for each sheet by where they are called. */
final class Inborn {
    private static final Derivation<Inborn> OF_SHEET = Derivation.of(Inborn::new);

    final Hooks[] all;
    final boolean watchesOthers;

    /** As {@link Bits}. */
    final long points;

    /** Those that any of the hooks could give, as {@link Bits}. */
    final long qualities;

    private final Hooks[][] byPoint;

    private Inborn(Sheet sheet) {
        var hooks = new ArrayList<Hooks>();
        for (var rule : sheet.rules().inForce()) {
            if (rule instanceof Endowment endowment) {
                hooks.addAll(endowment.hooksOf(sheet));
            } else if (rule instanceof Hooks everyones) {
                hooks.add(everyones);
            }
        }
        all = hooks.toArray(Hooks[]::new);
        watchesOthers = Lists.any(hooks, Hooks::watchesOthers);
        qualities = hooks.stream().mapToLong(Qualities::possibleFrom).reduce(0, (some, more) -> some | more);
        byPoint = new Hooks[HookPoint.values().length][];
        long[] overridden =
                hooks.stream().mapToLong(it -> HookPoint.of(it.getClass())).toArray();
        for (var point : HookPoint.values()) {
            var heeding = new ArrayList<Hooks>();
            for (int i = 0; i < all.length; i++) {
                if (Bits.has(overridden[i], point) && all[i].heeds(point)) heeding.add(all[i]);
            }
            byPoint[Bits.place(point)] = heeding.toArray(Hooks[]::new);
        }
        points = Bits.of(Lists.only(List.of(HookPoint.values()), it -> at(it).length > 0));
    }

    static Inborn of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    Hooks[] at(HookPoint point) {
        return byPoint[Bits.place(point)];
    }
}
