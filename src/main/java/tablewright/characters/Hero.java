package tablewright.characters;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.PartyMember;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Prompt;
import tablewright.play.api.Replay;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;
import tablewright.rules.sheet.Sheet;

/** A character as it was just read, with everything that this module knows of it. {@code figures} are its numbers under the campaign's rules. */
record Hero(
        long id,
        long campaignId,
        @Nullable Long playerAccountId,
        Loadout loadout,
        Ruleset rules,
        Sheet figures,
        long version,
        Vitals vitals,
        int experience,
        @Nullable Long fightId) {

    public PaperCharacter facts() {
        return loadout.facts();
    }

    PaperSheet sheet() {
        return loadout.sheet();
    }

    long holderId() {
        return loadout.inventory().holder().id();
    }

    /** As it stands outside any fight. */
    Combatant combatant() {
        return new Combatant("", name(), Side.PARTY, figures).with(vitals);
    }

    public String name() {
        return facts().name();
    }

    public String path() {
        return listPath(campaignId) + "/" + id;
    }

    static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/characters";
    }

    boolean canRest() {
        return fightId == null && (vitals.life() == Life.UP || vitals.life() == Life.STABLE);
    }

    /** What the DM can put on it by hand that does not end with a fight, by key. */
    Map<String, Effect> lastingEffects() {
        var effects = new LinkedHashMap<>(rules.byHand());
        effects.values().removeIf(effect -> !effect.outlastsFight());
        return effects;
    }

    /** What the rules let the DM do to it now, such as mend a wound. */
    List<Prompt.Offer> deeds() {
        var deeds = new ArrayList<Deed>();
        Replay.unattended(
                table ->
                        Referee.alone(rules, figures, vitals, table, (referee, it) -> deeds.addAll(referee.offers(it))),
                new SplittableRandom());
        return deeds.stream().map(Prompt.Offer::of).toList();
    }

    boolean isPlayedBy(long accountId) {
        return playerAccountId != null && playerAccountId == accountId;
    }

    boolean isControlledBy(Membership viewer) {
        return viewer.isDm() || isPlayedBy(viewer.accountId());
    }

    Hero requireControlBy(Membership viewer) {
        if (!isControlledBy(viewer)) throw Refusal.forbidden(name() + "'s sheet is for its player and the DM.");
        return this;
    }

    PartyMember toPartyMember() {
        return new PartyMember(id, campaignId, playerAccountId, holderId(), sheet().statBlock(), vitals, fightId);
    }
}
