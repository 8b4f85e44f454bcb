package tablewright.exchange.imports;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Lob;

/** A part of a file that waits to be confirmed. */
@Entity
class ImportPart {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String token;

    @Lob
    @Column(columnDefinition = "LONGBLOB")
    byte[] deflated;
}
