package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Understudies;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.fight.Vitals;

/** Reads characters for forecasts. Nothing is locked or lent. */
@ApplicationScoped
class GreenRoom implements Understudies {
    @Inject
    Party party;

    @Inject
    EntityManager database;

    @Override
    public Map<Long, Understudy> of(long campaignId, RuleChoices rules, boolean fresh) {
        var counting = database.createQuery(
                        "select id from PlayerCharacter where campaignId = ?1 and countsAmmunition = true", Long.class)
                .setParameter(1, campaignId)
                .getResultList();
        return party.underAnyRules(campaignId).apply(rules).stream()
                .collect(Collectors.toMap(Hero::id, hero -> of(hero, fresh, counting.contains(hero.id()))));
    }

    private static Understudy of(Hero hero, boolean fresh, boolean countsAmmunition) {
        var vitals = fresh ? Vitals.unhurt(hero.figures()) : hero.vitals();
        var effects = new ArrayList<>(vitals.lasting());
        effects.addAll(Provisions.supplies(hero.loadout(), countsAmmunition));
        return new Understudy(
                new Characters.Joining(hero.sheet().statBlock(), vitals.with(vitals.exhaustion(), effects)),
                hero.facts().level());
    }
}
