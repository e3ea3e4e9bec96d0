package sudokulab.grader.report.review.marking;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiPredicate;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.formats.text.Printable;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.BadFile;

/**
 * Who is marking, and which submissions each of them holds. It is kept in {@code state/markers.json}, so that it outlasts
 * the server and two servers on one folder agree. Use it under the folder's report lock.
 */
public final class Team {
    /** An open page renews its claim, so one this old belongs to someone who has left. */
    private static final Duration CLAIM_LASTS = Duration.ofMinutes(30);

    private final Path file;
    private final Instant now;
    private final Stored stored;

    /** The submission that a marker is working on, as of the second {@code renewed}. */
    private record Claim(@JsonAlias("browser") String seat, MarkingQueue queue, String id, long renewed) {}

    /**
     * The file.
     *
     * @param names each seat's marker
     * @param lent the marker who has each essay offline, by its id
     * @param hiding the seats in which names are hidden
     */
    private record Stored(
            int format,
            Map<String, String> names,
            List<Claim> claims,
            Map<String, String> lent,
            List<Integer> ports,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Set<String> hiding) {}

    /** Reads the team as it is at the moment {@code now}. */
    public Team(ResultsFolder folder, Instant now) throws IOException {
        this.file = folder.markers();
        this.now = now;
        stored = read(file);
        stored.claims.removeIf(claim -> claim.renewed() < now.minus(CLAIM_LASTS).getEpochSecond());
    }

    /** The marker in this seat; empty until they give a name. */
    public String name(String seat) {
        return stored.names.getOrDefault(seat, "");
    }

    /** The seat of the marker with this name. */
    public static String seatOf(String name) {
        return Digest.of(name).substring(0, 32);
    }

    /** The seat of a browser that sat here {@code last}. The first to come is taken to be whoever started the server. */
    public String welcome(Optional<String> last) {
        String seat = last.orElseGet(() -> UUID.randomUUID().toString().replace("-", ""));
        return stored.names.isEmpty() ? move(seat, System.getProperty("user.name"), false) : seat;
    }

    /**
     * Moves a marker to the seat of this name, and returns it.
     *
     * @param stays whether someone goes on in the old seat, and so keeps its submission
     */
    public String move(String from, String name, boolean stays) {
        String seat = seatOf(name);
        stored.names.put(seat, name);
        if (stored.hiding.contains(from)) {
            stored.hiding.add(seat);
        }
        if (!stays) {
            stored.claims.replaceAll(claim ->
                    claim.seat().equals(from) ? new Claim(seat, claim.queue(), claim.id(), claim.renewed()) : claim);
        }
        return seat;
    }

    /** Has this marker hidden the students' names? */
    public boolean hidesNames(String seat) {
        return stored.hiding.contains(seat);
    }

    public void hideNames(String seat, boolean hide) {
        if (hide) {
            stored.hiding.add(seat);
        } else {
            stored.hiding.remove(seat);
        }
    }

    /** A marker's name as it is kept. */
    public static String plain(String name) {
        return Printable.line(name, 60);
    }

    /** Who else than this seat holds a submission, if anyone does. */
    public Optional<String> holder(MarkingQueue queue, String id, String seat) {
        if (queue == MarkingQueue.ESSAYS && stored.lent.containsKey(id)) {
            return Optional.of(stored.lent.get(id) + " (offline)");
        }
        return stored.claims.stream()
                .filter(claim -> claim.queue() == queue
                        && claim.id().equals(id)
                        && !claim.seat().equals(seat))
                .map(claim -> stored.names.getOrDefault(claim.seat(), "Another marker"))
                .findFirst();
    }

    /** The submission that this seat holds. */
    public Optional<String> held(MarkingQueue queue, String seat) {
        return stored.claims.stream()
                .filter(claim -> claim.queue() == queue && claim.seat().equals(seat))
                .map(Claim::id)
                .findFirst();
    }

    /** Makes this the one submission that the seat holds, unless someone else holds it. */
    public void claim(MarkingQueue queue, String id, String seat) {
        Claim claim =
                new Claim(seat, queue, id, now.truncatedTo(ChronoUnit.MINUTES).getEpochSecond());
        if (holder(queue, id, seat).isEmpty() && !stored.claims.contains(claim)) {
            stored.claims.removeIf(earlier -> earlier.seat().equals(seat));
            stored.claims.add(claim);
        }
    }

    /** The marker who has each essay offline, by its id. */
    public Map<String, String> lent() {
        return Collections.unmodifiableMap(stored.lent);
    }

    public void lend(String id, String marker) {
        stored.lent.put(id, marker);
    }

    /** Puts the lent essays that pass the test, of id and marker, back into the queue. */
    public void takeBack(BiPredicate<String, String> which) {
        stored.lent.entrySet().removeIf(loan -> which.test(loan.getKey(), loan.getValue()));
    }

    /** The ports that servers have used here, the latest first. */
    public List<Integer> ports() {
        return List.copyOf(stored.ports);
    }

    /** Puts a port first among those, and returns them. */
    public List<Integer> rememberPort(int port) {
        stored.ports.remove(Integer.valueOf(port));
        stored.ports.add(0, port);
        return ports();
    }

    /** Writes the file, if anything has changed. */
    public void save() throws IOException {
        Json.write(file, stored);
    }

    /** No mark rests on the file, so a damaged one is started anew. */
    private static Stored read(Path file) throws IOException {
        try {
            return Json.read(file, Stored.class);
        } catch (BadFile absentOrDamaged) {
            return new Stored(
                    Json.FORMAT,
                    new TreeMap<>(),
                    new ArrayList<>(),
                    new TreeMap<>(),
                    new ArrayList<>(),
                    new TreeSet<>());
        }
    }
}
