package tablewright.encounters.maps;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.core.Response;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;

/** Keeps background images, and gives each only to those who may see it. */
@ApplicationScoped
@Transactional
public class MapImages {
    @Inject
    EntityManager database;

    /** Returns its key. */
    public String store(long campaignId, Picture picture) {
        var image = new MapImage();
        image.id = Secrets.random();
        image.campaignId = campaignId;
        image.jpeg = picture.jpeg;
        database.persist(image);
        return image.id;
    }

    /** From now on the players may fetch it, and it is kept for as long as the fight that shows it. */
    public void show(String key) {
        database.createQuery("update MapImage set shown = true where id = ?1 and not shown")
                .setParameter(1, key)
                .executeUpdate();
    }

    /** For an image that no encounter uses any more. */
    public void dropUnlessShown(String key) {
        database.createQuery("delete from MapImage where id = ?1 and not shown")
                .setParameter(1, key)
                .executeUpdate();
    }

    /** To a player, an image that no fight has shown does not exist. */
    public byte[] jpeg(long campaignId, String key, boolean toDm) {
        var image = database.find(MapImage.class, key);
        if (image == null || image.campaignId != campaignId || !(toDm || image.shown)) {
            throw Refusal.notFound("There is no such image.");
        }
        return image.jpeg;
    }

    /** For an address that has the key in it, and so never gives other bytes. */
    public Response serve(long campaignId, String key, boolean toDm) {
        return Response.ok(jpeg(campaignId, key, toDm), "image/jpeg")
                .header("Cache-Control", "private, max-age=2592000, immutable")
                .build();
    }
}
