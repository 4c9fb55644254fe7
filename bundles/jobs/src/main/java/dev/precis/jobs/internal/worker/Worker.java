package dev.precis.jobs.internal.worker;

import dev.precis.api.ErrorCode;
import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.protocol.Bytes;
import dev.precis.jobs.internal.protocol.Faults;
import dev.precis.jobs.internal.protocol.Identity;
import dev.precis.jobs.internal.protocol.Installation;
import dev.precis.jobs.internal.protocol.Message;
import dev.precis.jobs.internal.protocol.Offer;
import dev.precis.jobs.internal.protocol.Post;
import dev.precis.jobs.internal.protocol.Wire;
import dev.precis.jobs.internal.protocol.Work;
import dev.precis.jobs.internal.types.RowType;
import dev.precis.runtime.TextRoom;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** Runs what the server assigns, each on a thread of its own. The server sees to it that this is not too much. */
public final class Worker implements AutoCloseable {
    private final Identity identity;
    private final Installation installation;
    private final Post post;
    private final WorkFolder folder;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "precis-worker"));
    private final Map<Long, Run> runs = new ConcurrentHashMap<>();

    public Worker(Identity identity, Installation installation, Post post, WorkFolder folder) {
        this.identity = identity;
        this.installation = installation;
        this.post = post;
        this.folder = folder;
    }

    public String id() {
        return identity.id();
    }

    public Message.Status status(Map<String, String> followed, boolean draining) {
        return new Message.Status(
                identity, Offer.of(installation.engine()), followed, Set.copyOf(runs.keySet()), draining);
    }

    boolean isIdle() {
        return runs.isEmpty();
    }

    public Bytes receive(Message message) {
        if (message instanceof Message.Assign assign && !threads.isShutdown()) {
            Run run = new Run(assign);
            runs.put(assign.lease(), run);
            threads.execute(run);
        } else if (message instanceof Message.Stop stop) {
            Optional.ofNullable(runs.get(stop.lease())).ifPresent(Run::stop);
        }
        return Bytes.NONE;
    }

    /** Interrupts all work, and answers none of it. */
    @Override
    public void close() {
        threads.shutdownNow();
    }

    private Answer answer(Message.Assign assign) throws IOException, InterruptedException {
        RationedEngine engine = new RationedEngine(installation.engine(), Ration.OF_THIS_PROCESS);
        if (assign.work() instanceof Work.Summarize request) {
            return new Answer.Summarized(engine.summarize(request.documents(), request.options()));
        }
        if (assign.work() instanceof Work.Analyse request) {
            return new Answer.Analysed(engine.analyse(request.documents(), request.language()));
        }
        if (assign.work() instanceof Work.Piece piece) {
            try (TextRoom room = TextRoom.open(Ration.PATIENCE)) {
                TextRoom.expect(Wire.characters(piece.rows().array().length));
                return RowType.named(piece.type()).orElseThrow().run(piece.rows(), engine);
            }
        }
        return runLong((Work.LongJob) assign.work(), assign.lease());
    }

    private Answer runLong(Work.LongJob job, long lease) throws IOException, InterruptedException {
        ScheduledExecutorService reporter =
                Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "precis-progress"));
        try (WorkFolder own = folder.newFolder();
                LongRun run = new LongRun(job, errand -> post.ask(new Message.Call(id(), lease, errand)), own)) {
            Faults.repeat(reporter, Message.TICK, "A job's progress could not be reported.", run::report);
            Object result = installation.jobType(job.type()).run(run);
            run.report();
            return new Answer.Results(Bytes.ofLines(List.of(Wire.write(result))), 0);
        } finally {
            reporter.shutdownNow();
        }
    }

    /** The work of one lease. It answers even when it is stopped, since that is what frees its slot. */
    private final class Run implements Runnable {
        private final Message.Assign assign;
        private @Nullable Thread thread;
        private volatile boolean stopped;

        Run(Message.Assign assign) {
            this.assign = assign;
        }

        @Override
        public void run() {
            runOn(Thread.currentThread());
            Answer answer;
            try {
                answer = answer(assign);
            } catch (IOException | InterruptedException | RuntimeException | Error fault) {
                answer = stopped || threads.isShutdown()
                        ? new Answer.Refused(ErrorCode.BUSY, "It was stopped before it was done.")
                        : Faults.refusal("The worker \"" + identity.name() + "\"", fault);
            }
            runOn(null);
            if (!threads.isShutdown()) {
                // Heartbeats list the lease until the answer has arrived. If it does not, the lease runs out.
                var unused = post.send(Message.SERVER, new Message.Done(id(), assign.lease(), answer))
                        .whenComplete((sent, failure) -> runs.remove(assign.lease()));
            }
        }

        synchronized void stop() {
            stopped = true;
            if (thread != null) {
                thread.interrupt();
            }
        }

        private synchronized void runOn(@Nullable Thread thread) {
            this.thread = thread;
            if (stopped) {
                stop();
            }
        }
    }
}
