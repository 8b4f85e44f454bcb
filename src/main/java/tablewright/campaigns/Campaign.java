package tablewright.campaigns;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** A campaign. Every change to it or its people first locks this row. */
@Entity
class Campaign {
    static final int LONGEST_NAME = 80;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String name;

    /** Always a DM, so that a campaign cannot be left without one or be taken from the person who started it. */
    long founderId;

    String joinCode;

    /** See {@link StoredRules}. */
    String rules;

    long rulesVersion;
}
