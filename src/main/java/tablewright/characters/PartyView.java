package tablewright.characters;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;

/** What everyone in a campaign may know of its characters, and what this viewer can do about each. */
record PartyView(List<Listed> characters, List<Member> members, boolean lacksCharacter) {

    /** {@code player} is empty while nobody plays it. */
    record Listed(
            long id,
            String path,
            String name,
            String summary,
            @Nullable Long playerAccountId,
            String player,
            HitPointBar bar,
            int experience,
            boolean canRest,
            @Nullable Long fightId,
            boolean mine,
            boolean open) {

        public String xp() {
            return String.format(Locale.US, "%,d XP", experience);
        }

        public boolean isPlayedBy(Member member) {
            return Objects.equals(playerAccountId, member.accountId());
        }
    }

    static PartyView of(Membership viewer, List<Hero> heroes, List<Member> members) {
        var listed = heroes.stream().map(hero -> listed(viewer, hero, members)).toList();
        return new PartyView(listed, members, !viewer.isDm() && listed.stream().noneMatch(Listed::mine));
    }

    static Listed listed(Membership viewer, Hero hero, List<Member> members) {
        var facts = hero.facts();
        var player = members.stream()
                .filter(it -> hero.isPlayedBy(it.accountId()))
                .map(Member::name)
                .findAny();
        return new Listed(
                hero.id(),
                hero.path(),
                hero.name(),
                ("Level " + facts.level() + " " + (facts.race() + " " + facts.characterClass()).strip()).strip(),
                hero.playerAccountId(),
                player.orElse(""),
                HitPointBar.of(hero, viewer.isDm()),
                hero.experience(),
                hero.canRest(),
                hero.fightId(),
                hero.isPlayedBy(viewer.accountId()),
                hero.isControlledBy(viewer));
    }

    public boolean hasUnclaimed() {
        return characters.stream().anyMatch(it -> it.playerAccountId() == null);
    }

    public boolean hasResting() {
        return characters.stream().anyMatch(Listed::canRest);
    }
}
