package tablewright.rules.fight;

/** A hit from the moment that its damage is rolled. */
final class Impact {
    private Impact() {}

    /** Returns false if something turns it into a miss after all. */
    static boolean deal(Blow blow, Harm harm, Guard guard, Table table) {
        var fight = blow.fight();
        var target = blow.target();
        boolean hasDamage = !blow.damage().isEmpty();
        if (hasDamage && !harm.isNegated()) {
            for (var hook : blow.attacker().hooksAt(HookPoint.DAMAGE_ROLLED)) {
                hook.damageRolled(blow, harm, table);
            }
            fight.watch().damageRolled(blow, harm, table);
        }
        boolean dealsDamage = hasDamage && !(harm.isNegated() && harm.total() == 0);
        if ((dealsDamage || !harm.isNegated()) && Wounds.isStopped(harm, guard, target, fight, table)) {
            return false;
        }
        if (dealsDamage) {
            for (var hook : target.hooksAt(HookPoint.TAKING_HIT)) {
                hook.takingHit(blow, harm, table);
            }
            if (blow.isFoiled()) {
                return false;
            }
            Wounds.inflict(harm, target, fight, table);
        }
        return true;
    }

    /** Whatever comes of a hit besides its damage. */
    static void follow(Blow blow, Harm harm, Table table) {
        for (var hook : blow.attackersHooks(HookPoint.LANDED)) {
            hook.landed(blow, harm, table);
        }
        for (var hook : blow.target().hooksAt(HookPoint.WAS_HIT)) {
            hook.wasHit(blow, harm, table);
        }
        var strike = blow.strike();
        String note = strike.attack().note();
        if (table.listening() && !note.isEmpty()) {
            table.tell(Line.Kind.RULING, "fight.ruling", "{} on {}: {}", strike.name(), blow.target(), note);
        }
    }
}
