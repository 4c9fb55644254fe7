package dev.precis.jobs.internal.worker;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.jobs.Mirror;
import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.protocol.Chunks;
import dev.precis.jobs.internal.protocol.Faults;
import dev.precis.jobs.internal.protocol.Installation;
import dev.precis.jobs.internal.protocol.Message;
import dev.precis.jobs.internal.protocol.Post;
import dev.precis.runtime.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a worker's plug-ins and models the same as its server's. It outlives a connection, so one swap runs at a time. */
public final class Follower implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Follower.class);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(60);

    private final Installation installation;
    private final WorkFolder folder;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "precis-follower"));
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile Map<String, String> followed = Map.of();
    private volatile Instant retryAt = Instant.MAX;

    public Follower(Installation installation, WorkFolder folder) {
        this.installation = installation;
        this.folder = folder;
    }

    /** Returns what it last followed. What it could not install counts too, so that the worker still does other work. */
    Map<String, String> followed() {
        return followed;
    }

    void follow(Map<String, String> snapshots, Post post) {
        if ((!snapshots.equals(followed) || Instant.now().isAfter(retryAt)) && busy.compareAndSet(false, true)) {
            thread.execute(() -> {
                try {
                    install(snapshots, post);
                } finally {
                    busy.set(false);
                }
            });
        }
    }

    /** It interrupts no swap. */
    @Override
    public void close() {
        thread.shutdown();
    }

    private void install(Map<String, String> snapshots, Post post) {
        retryAt = Instant.MAX;
        boolean serverAnswered = true;
        for (Mirror mirror : installation.mirrors().get()) {
            String snapshot = snapshots.get(mirror.id());
            try (WorkFolder downloads = folder.newFolder()) {
                if (snapshot != null) {
                    mirror.follow(snapshot, sha256 -> fetch(post, sha256, downloads));
                }
            } catch (IOException | RuntimeException | OutOfMemoryError fault) {
                Answer.Refused why = Faults.refusal("This worker", fault);
                LOG.warn("Could not take on the server's {}, and will try again. {}", mirror.id(), why.detail());
                serverAnswered &= !(fault instanceof PrecisException && why.code() == ErrorCode.BUSY);
                retryAt = Instant.now().plus(RETRY_AFTER);
            }
        }
        followed = serverAnswered ? snapshots : Map.of();
    }

    private static Path fetch(Post post, String sha256, WorkFolder downloads) {
        try {
            return Chunks.download(offset -> post.ask(new Message.Fetch(sha256, offset)), sha256, downloads.newFile());
        } catch (IOException e) {
            throw FileErrors.cannot("write to " + downloads.path(), e);
        }
    }
}
