package tablewright.rules.fight;

import tablewright.rules.fight.geometry.Geometry;

/** An attack up to the moment that it is rolled. */
final class Declaration {
    private Declaration() {}

    static void byAttacker(Blow blow, Table table) {
        var attacker = blow.attacker();
        var strike = blow.strike();
        if (attacker.isHidden()) {
            blow.fight().reveal(attacker, table);
            blow.comeUnseen();
        }
        Drawing.takeUp(attacker, strike);
        if (table.listening()) {
            table.tell(Line.Kind.DEED, "5e.attack", "{} attacks {}: {}.", attacker, blow.target(), strike.name());
        }
        for (var hook : blow.attackersHooks(HookPoint.ATTACKING)) {
            hook.attacking(blow, table);
        }
        if (strike.isRanged()) {
            hamperShot(blow);
        }
    }

    static void toTarget(Blow blow, Table table) {
        for (var hook : blow.target().hooksAt(HookPoint.ATTACKED)) {
            hook.attacked(blow, table);
        }
    }

    private static void hamperShot(Blow blow) {
        if (!blow.disregards(Blow.Factor.LONG_RANGE) && blow.strike().incrementsPassed(blow.distance()) > 0) {
            blow.addDisadvantage("long range");
        }
        if (!blow.disregards(Blow.Factor.CROWDING) && isCrowded(blow.attacker(), blow.fight())) {
            blow.addDisadvantage("enemy within 5 ft.");
        }
    }

    private static boolean isCrowded(Combatant shooter, Fight fight) {
        for (var enemy : fight.targets(shooter.side().opposite())) {
            if (fight.geometry().distance(shooter, enemy, true) <= Geometry.SQUARE_FEET
                    && enemy.canAct()
                    && Conditions.perceives(enemy, shooter)) {
                return true;
            }
        }
        return false;
    }
}
