package tablewright.characters.party;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import tablewright.characters.Hero;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Stat;

/** What the DM wants to know of a character without opening its sheet. */
record Glance(
        PartyView.Listed character,
        List<Entry> defenses,
        List<Stat> passives,
        int speed,
        BigDecimal pounds,
        Encumbrance.Burden load,
        List<Resource> resources,
        int overrides) {

    private static final List<Skill> WATCHED = List.of(Skill.PERCEPTION, Skill.INSIGHT, Skill.INVESTIGATION);

    static Glance of(PartyView.Listed listed, Hero hero) {
        var character = hero.combatant();
        var skills = SkillList.of(hero.figures());
        return new Glance(
                listed,
                hero.numbers().defenses(),
                WATCHED.stream()
                        .map(skills::meaning)
                        .distinct()
                        .map(it -> Stat.number(
                                skills.label(it), Check.of(character, it).passive(character.fight())))
                        .toList(),
                character.speed(),
                hero.loadout().inventory().pounds().setScale(0, RoundingMode.CEILING),
                Encumbrance.on(hero.figures()),
                Resource.of(character),
                Overrides.in(hero.facts().picks()).size());
    }

    /** What its load does to it, without the details. */
    public String burden() {
        return load.effects().replaceFirst(":.*", "");
    }

    public List<Resource> counters() {
        return resources.stream().filter(it -> !it.isSlots()).toList();
    }

    public List<Resource> slots() {
        return resources.stream().filter(Resource::isSlots).toList();
    }
}
