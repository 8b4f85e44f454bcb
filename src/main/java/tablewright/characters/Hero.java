package tablewright.characters;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.PartyMember;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Prompt;
import tablewright.play.api.Replay;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.paper.ExplainedSheet;
import tablewright.rules.paper.Levels;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;
import tablewright.rules.sheet.Sheet;

/** A character as it was just read, with everything that this module knows of it. {@code numbers} are those of the unhurt character. */
public record Hero(
        long id,
        String combatantId,
        long campaignId,
        @Nullable Long playerAccountId,
        Loadout loadout,
        Ruleset rules,
        ExplainedSheet numbers,
        long version,
        Vitals vitals,
        int experience,
        int awardedLevel,
        Status status,
        @Nullable Long fightId) {

    public PaperCharacter facts() {
        return loadout.facts();
    }

    public PaperSheet sheet() {
        return loadout.sheet();
    }

    public Sheet figures() {
        return numbers.figures();
    }

    public long holderId() {
        return loadout.inventory().holder().id();
    }

    /** As it stands outside any fight, though it has one to itself for the rules that ask. */
    public Combatant combatant() {
        return new Fight(rules, Geometry.NO_MAP, List.of(toSheet().combatant()))
                .combatants()
                .get(0);
    }

    public String name() {
        return facts().name();
    }

    public String path() {
        return listPath(campaignId) + "/" + id;
    }

    public static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/characters";
    }

    /** What the DM can put on it by hand that does not end with a fight, by key. */
    public Map<String, Effect> lastingEffects() {
        var effects = new LinkedHashMap<>(rules.byHand());
        effects.values().removeIf(effect -> !effect.outlastsFight());
        return effects;
    }

    /** What the rules let the DM do to it now, such as mend a wound. */
    public List<Prompt.Offer> deeds() {
        var deeds = new ArrayList<Deed>();
        Replay.unattended(
                table -> Referee.alone(
                        rules, figures(), vitals, table, (referee, it) -> deeds.addAll(referee.offers(it))),
                new SplittableRandom());
        return deeds.stream().map(Prompt.Offer::of).toList();
    }

    public boolean isPlayedBy(long accountId) {
        return playerAccountId != null && playerAccountId == accountId;
    }

    public boolean isControlledBy(Membership viewer) {
        return viewer.isDm() || isPlayedBy(viewer.accountId());
    }

    public Hero requireControlBy(Membership viewer) {
        if (!isControlledBy(viewer)) throw Refusal.forbidden(name() + "'s sheet is for its player and the DM.");
        return this;
    }

    public PartyMember toPartyMember() {
        return new PartyMember(
                id,
                campaignId,
                playerAccountId,
                holderId(),
                sheet().statBlock(),
                vitals,
                figures().maxHitPoints(),
                fightId);
    }

    public CharacterSheet toSheet() {
        return new CharacterSheet(
                id,
                combatantId,
                campaignId,
                playerAccountId,
                holderId(),
                facts(),
                version,
                rules,
                figures(),
                vitals,
                fightId);
    }

    public ExplainedSheet explained() {
        return numbers.of(loadout.outline(), combatant());
    }

    /** The level that its XP or the DM's awards allow. It is never below the one that it has. */
    public int earnedLevel() {
        return Levels.earned(facts().level(), experience, awardedLevel);
    }

    public boolean isActive() {
        return status == Status.ACTIVE;
    }

    /** {@code done} ends the refusal's "It can be ...". */
    public void requireOutOfFight(String done) {
        if (fightId != null) {
            throw Refusal.conflict(name() + " is in a fight, which uses the sheet as it was when it began. It can be "
                    + done + " once the fight is over.");
        }
    }

    public void requireVersion(long versionEdited) {
        if (version != versionEdited) {
            throw Refusal.conflict("Someone else saved " + name()
                    + " after you began editing, so your changes were not saved. Open the sheet again to see theirs.");
        }
    }

    public Hero requireActive() {
        if (!isActive()) throw Refusal.conflict(name() + " is retired. The DM can bring the character back.");
        return this;
    }
}
