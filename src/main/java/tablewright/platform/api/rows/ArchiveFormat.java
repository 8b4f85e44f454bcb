package tablewright.platform.api.rows;

import tablewright.platform.api.Refusal;

/** The two kinds of archive, which differ in their rows and in how far they are trusted. */
public enum ArchiveFormat {
    /** Only the owner brings one, and whatever the server wrote must open again, so only the disk limits it. */
    BACKUP("tablewright-backup", "backup", "The server’s owner restores it on the Backups page.", Long.MAX_VALUE),
    CAMPAIGN("tablewright-campaign", "campaign file", "Import it on the page of your campaigns.", 4L << 30);

    /** Of the container. The rows in it have their schema's version. */
    static final int VERSION = 1;

    final String key;
    final String noun;
    final String whereItGoes;
    final long mostUnpackedBytes;

    ArchiveFormat(String key, String noun, String whereItGoes, long mostUnpackedBytes) {
        this.key = key;
        this.noun = noun;
        this.whereItGoes = whereItGoes;
        this.mostUnpackedBytes = mostUnpackedBytes;
    }

    /** {@code fault} is a sentence that starts in lower case. */
    public Refusal damaged(String fault) {
        return Refusal.badInput("This " + noun + " is damaged: " + fault + " Nothing was changed.");
    }

    Refusal foreign() {
        return Refusal.badInput("This is not a Tablewright " + noun + ", which is a ZIP file with a manifest.json"
                + " and tables in it. Choose the file as it was downloaded, without unpacking it.");
    }

    Refusal cutShort() {
        return Refusal.badInput("This " + noun + " is cut short: its end is missing. Download or copy it again.");
    }

    Refusal newer() {
        return Refusal.badInput(
                "This " + noun + " was made by a newer version of Tablewright. Upgrade this server, then try again.");
    }
}
