package tablewright.characters.party;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.history.History;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Line;
import tablewright.rules.paper.Experience;
import tablewright.rules.paper.Levels;

/** XP and levels that the DM hands out. */
@ApplicationScoped
public class Awards {
    @Inject
    Party party;

    @Inject
    History history;

    /** XP for each of them, XP to share among them, or one more level than each has earned. */
    enum Kind implements Keyed {
        EACH,
        SHARED,
        LEVEL
    }

    /** As a form or JSON sends it. Without a list of {@code characters} it is for the whole party. */
    public record Award(
            @Nullable List<Long> characters,
            @Nullable String kind,
            @Nullable String xp) {}

    /** Returns its id in the history. */
    @Transactional
    public long give(Membership dm, Award award) {
        var kind = Fields.choice(Kind.class, "kind of award", award.kind()).orElse(Kind.EACH);
        party.announce(dm.campaignId());
        var heroes = chosen(dm, award.characters());
        var rows = heroes.stream().map(it -> party.lockRow(it.id())).toList();
        if (kind == Kind.LEVEL) {
            if (heroes.stream().allMatch(it -> it.earnedLevel() == Levels.HIGHEST)) {
                throw Refusal.badInput("There is no level past " + Levels.HIGHEST + ".");
            }
            return history.record(
                            dm,
                            "Level awarded",
                            rows,
                            () -> heroes.stream().map(this::raise).toList())
                    .id;
        }
        int xp = Fields.wholeNumber("XP", award.xp(), 1, Experience.MOST);
        int each = kind == Kind.SHARED ? Experience.share(xp, heroes.size()) : xp;
        return history.record(
                        dm,
                        "XP awarded",
                        rows,
                        () -> heroes.stream().map(it -> enrich(it, each)).toList())
                .id;
    }

    private List<Hero> chosen(Membership dm, @Nullable List<Long> ids) {
        var chosen = party.of(dm.campaignId(), row -> ids == null || ids.contains(row.id()));
        if (ids != null && chosen.size() < ids.stream().distinct().count()) throw Party.noSuchCharacter();
        if (chosen.isEmpty()) throw Refusal.badInput("Choose at least one character.");
        return chosen;
    }

    private Line raise(Hero hero) {
        int level = Levels.next(hero.earnedLevel());
        party.lockRow(hero.id()).awardedLevel = level;
        return History.line(hero.name() + " has earned level " + level + ".");
    }

    private Line enrich(Hero hero, int gained) {
        int total = Experience.after(hero.experience(), gained);
        party.lockRow(hero.id()).experience = total;
        int level = Levels.earned(hero.earnedLevel(), total, 0);
        return History.line(String.format(Locale.US, "%s gains %,d XP, and has %,d", hero.name(), gained, total)
                + (level > hero.earnedLevel() ? ": enough for level " + level + "." : "."));
    }
}
