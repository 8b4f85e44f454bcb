package tablewright.characters.api;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Table;
import tablewright.rules.paper.PaperCharacter;

/** What a {@link Scene} plays on. What becomes of the characters' combatants is written to them when it finishes. */
public interface Stage {
    /** Given to work that runs once, in the transaction that finishes the scene. */
    interface Aftermath {
        /** Whoever started the scene, though somebody else may have given the last answer. */
        Membership starter();

        /** The scene's id in the history. */
        long sceneId();

        /** Stores one record for {@link Scene#takeBack}. */
        void keep(Object receipt);

        /** Adds a line to what the scene told. */
        void tell(String rule, String text);
    }

    long campaignId();

    Table table();

    /** It has no map and no turns, and holds the cast and the extras. Its rules are the campaign's. */
    Fight fight();

    Referee referee();

    /** The characters, in the order in which they were named. A combatant's id is its character's. */
    List<Combatant> cast();

    Combatant combatant(long characterId);

    /** As it was when the scene began. */
    CharacterSheet sheetOf(Combatant character);

    /** Ends the cast's effects that run out in that time. The campaign's clock moves when the scene finishes. */
    void passTime(long minutes, Calendar.Spent spent);

    /** Changes a character's facts when the scene finishes. */
    void amend(long characterId, UnaryOperator<PaperCharacter> change);

    /** For writes of the scene's own, such as coins paid. A refusal from it leaves everything as it was. */
    void afterwards(Consumer<Aftermath> work);
}
