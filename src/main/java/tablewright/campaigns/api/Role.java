package tablewright.campaigns.api;

/** What a person is in one campaign. */
public enum Role {
    DM,
    PLAYER
}
