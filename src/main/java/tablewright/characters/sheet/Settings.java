package tablewright.characters.sheet;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Amendments;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.api.PlayersHabits;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Habits;
import tablewright.rules.content.Ability;
import tablewright.rules.paper.Entry;
import tablewright.rules.sheet.Overrides;

/** What people set by hand on a sheet: its numbers, and whether its dice are real ones. */
@ApplicationScoped
public class Settings {
    private static final int LARGEST = 9_999;
    private static final int HIGHEST_SCORE = 30;

    @Inject
    Party party;

    @Inject
    Amendments amendments;

    @Inject
    PlayersHabits habits;

    /** An override whose number has left the sheet, with a weapon or a house rule, can still be cleared. */
    @Transactional
    void override(Membership editor, long id, @Nullable Long version, @Nullable String number, @Nullable String typed) {
        if (version == null) throw Refusal.badInput("Send the “version” of the character that was read.");
        var hero = party.controlledBy(editor, id);
        var key = Fields.text("The number", number, 200);
        boolean clears = Fields.optionalText("The value", typed, 40).isEmpty();
        var label = clears && Overrides.in(hero.facts().picks()).containsKey(key)
                ? hero.explained().entry(key).map(Entry::label).orElse(key)
                : entry(hero, key).label();
        var value = clears ? OptionalInt.empty() : OptionalInt.of(read(key, label, typed));
        amendments.edit(
                editor,
                id,
                version,
                label + (clears ? " left to the rules" : " " + Overrides.REASON),
                facts -> facts.withPicks(Overrides.with(facts.picks(), key, value)));
    }

    static Entry entry(Hero hero, String key) {
        return hero.explained()
                .entry(key)
                .orElseThrow(() -> Refusal.badInput(hero.name() + "'s sheet has no number “" + key + "”."));
    }

    /** A value for the number of this key, within the bounds of its kind. */
    public static int read(String key, String label, @Nullable String typed) {
        if (Stream.of(Ability.values()).map(Overrides::score).anyMatch(key::equals)) {
            return Fields.wholeNumber(label, typed, 1, HIGHEST_SCORE);
        }
        return switch (key) {
            case Overrides.HIT_POINTS -> Fields.wholeNumber(label, typed, 1, LARGEST);
            case Overrides.SPEED, Overrides.DAMAGE_REDUCTION -> Fields.wholeNumber(label, typed, 0, LARGEST);
            case Overrides.PROFICIENCY -> Fields.wholeNumber(label, typed, 0, 20);
            default -> Fields.wholeNumber(label, typed, -99, 99);
        };
    }

    /** A fight that is under way keeps its own setting. */
    @Transactional
    void chooseDice(Membership actor, long id, boolean real) {
        party.controlledBy(actor, id);
        party.announce(actor.campaignId());
        var usual = habits.in(actor.campaignId()).getOrDefault(id, Habits.USUAL);
        habits.keep(actor.campaignId(), id, new Habits(real, false, usual.standing()));
    }
}
