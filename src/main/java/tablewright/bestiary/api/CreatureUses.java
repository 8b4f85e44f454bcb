package tablewright.bestiary.api;

import java.util.List;

/** Implemented by whatever stores creatures' keys. A campaign's own creature cannot be deleted while it is in use. */
public interface CreatureUses {

    /** What uses the creature, each as it reads in a sentence: {@code the encounter “Ambush”}. */
    List<String> of(long campaignId, String creatureKey);
}
