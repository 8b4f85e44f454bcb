package tablewright.characters.party;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.HitPointBar;
import tablewright.rules.paper.Levels;

/** What everyone in a campaign may know of its characters, and what this viewer can do about each. */
public record PartyView(List<Listed> characters, List<Member> members, boolean lacksCharacter) {

    /** {@code player} is empty while nobody plays it. */
    public record Listed(
            long id,
            String path,
            String name,
            String summary,
            @Nullable Long playerAccountId,
            String player,
            HitPointBar bar,
            int experience,
            int level,
            int earnedLevel,
            List<String> owed,
            @Nullable Long fightId,
            boolean mine,
            boolean open) {

        public String xp() {
            var next = Levels.neededAfter(earnedLevel);
            return next.isEmpty() || experience == 0
                    ? String.format(Locale.US, "%,d XP", experience)
                    : String.format(Locale.US, "%,d XP of %,d", experience, next.getAsInt());
        }

        public boolean canLevelUp() {
            return earnedLevel > level;
        }

        public String owedText() {
            return String.join("; ", owed);
        }

        public boolean isPlayedBy(Member member) {
            return Objects.equals(playerAccountId, member.accountId());
        }
    }

    static PartyView of(Membership viewer, List<Hero> heroes, List<Member> members) {
        var listed = heroes.stream().map(hero -> listed(viewer, hero, members)).toList();
        return new PartyView(listed, members, !viewer.isDm() && listed.stream().noneMatch(Listed::mine));
    }

    public static Listed listed(Membership viewer, Hero hero, List<Member> members) {
        var facts = hero.facts();
        return new Listed(
                hero.id(),
                hero.path(),
                hero.name(),
                ("Level " + facts.level() + " " + (facts.race() + " " + facts.characterClass()).strip()).strip(),
                hero.playerAccountId(),
                playerOf(hero, members),
                HitPointBar.of(hero, viewer.isDm()),
                hero.experience(),
                facts.level(),
                hero.earnedLevel(),
                hero.loadout().outline().owed(),
                hero.fightId(),
                hero.isPlayedBy(viewer.accountId()),
                hero.isControlledBy(viewer));
    }

    /** Empty while nobody plays it. */
    static String playerOf(Hero hero, List<Member> members) {
        return members.stream()
                .filter(it -> hero.isPlayedBy(it.accountId()))
                .map(Member::name)
                .findAny()
                .orElse("");
    }

    public boolean hasUnclaimed() {
        return characters.stream().anyMatch(it -> it.playerAccountId() == null);
    }
}
