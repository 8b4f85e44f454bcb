package tablewright.rules.adventuring.ventures;

import java.util.List;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** Something that characters undertake outside a fight. It describes its own form, so that no page knows a rule. */
public interface Venture {
    /** Where a page lists it. */
    enum Group implements Keyed {
        CAMP,
        MOVEMENT,
        LOADS,
        CHECKS
    }

    /** Stored, and the same under every option that has such a venture. */
    String key();

    String title();

    Group group();

    /** What its button says. */
    default String verb() {
        return title();
    }

    /** Whether only the DM may set it off. */
    default boolean isTheDms() {
        return false;
    }

    /** Whether the whole party takes part unless somebody says otherwise. */
    default boolean isForAll() {
        return false;
    }

    List<Field> fields();

    /** What holds for everyone who takes part, such as the time. Throws {@code BadInput} for particulars that clash. */
    default String summary(Particulars given, Fight fight) {
        return "";
    }

    /** This character's limit or DC. It changes nothing. */
    String outlook(Combatant who, Particulars given, Fight fight);

    void play(Particulars given, Outing outing);

    /** One that each character goes through alone, whatever the others roll. */
    interface Solo extends Venture {
        void undertake(Combatant who, Particulars given, Fight fight, Table table);

        /** Whether it can befall somebody who cannot act. */
        default boolean needsNoEffort() {
            return false;
        }

        @Override
        default void play(Particulars given, Outing outing) {
            var able = needsNoEffort()
                    ? outing.fight().combatants().stream()
                            .filter(Combatant::isAlive)
                            .toList()
                    : outing.able();
            outing.table().together(able, who -> undertake(who, given, outing.fight(), outing.table()));
        }
    }
}
