package tablewright.encounters.maps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.Refusal;

class PictureTest {
    @Test
    void aPhotoIsTurnedUprightAndKeepsNoMetadata() throws IOException {
        var picture = Picture.read(Pictures.photo("12 Elm Street"));

        assertThat(new String(picture.jpeg, ISO_8859_1)).doesNotContain("Elm Street", "Exif");
        assertThat(picture.heightToWidth()).isEqualTo(2);
        assertThat(new Color(pixels(picture).getRGB(16, 4)).getRed()).isGreaterThan(200);
        assertThat(new Color(pixels(picture).getRGB(16, 60)).getBlue()).isGreaterThan(200);
    }

    @Test
    void onlyALargeImageIsScaled() throws IOException {
        assertThat(pixels(Picture.read(Pictures.of("png", 8192, 64))).getHeight())
                .isEqualTo(32);
        assertThat(pixels(Picture.read(Pictures.of("png", 300, 64))).getWidth()).isEqualTo(300);
    }

    @Test
    void transparencyBecomesWhite() throws IOException {
        var clear = Pictures.file(new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB), "png");

        assertThat(new Color(pixels(Picture.read(clear)).getRGB(5, 5))).isEqualTo(Color.WHITE);
    }

    @Test
    void anythingElseIsRefusedWithItsReason() {
        var svg = "<svg xmlns=\"http://www.w3.org/2000/svg\"/>".getBytes(ISO_8859_1);
        var huge = Pictures.file(new BufferedImage(8000, 7000, BufferedImage.TYPE_BYTE_BINARY), "png");

        assertRefused(svg, "not a PNG, JPEG or WebP");
        assertRefused(new byte[0], "not a PNG, JPEG or WebP");
        assertRefused(Pictures.of("gif", 32, 32), "not a PNG, JPEG or WebP");
        assertRefused(Arrays.copyOf(Pictures.of("png", 64, 64), 60), "damaged");
        assertRefused(new byte[(20 << 20) + 1], "the limit is 20 MB");
        assertRefused(huge, "at most 50 megapixels");
    }

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> Picture.read(file)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }

    private static BufferedImage pixels(Picture picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.jpeg));
    }
}
