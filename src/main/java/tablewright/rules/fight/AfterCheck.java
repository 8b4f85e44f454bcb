package tablewright.rules.fight;

/** Hooks that can change their bearer's ability check once the die is seen. */
public interface AfterCheck extends Hooks {
    D20 checked(Check check, D20 roll, Table table);

    static D20 of(Check check, D20 roll, Table table) {
        var changed = roll;
        for (var hook : check.roller().hooksAt(HookPoint.AFTER_CHECK)) {
            changed = hook instanceof AfterCheck it ? it.checked(check, changed, table) : changed;
        }
        return changed;
    }
}
