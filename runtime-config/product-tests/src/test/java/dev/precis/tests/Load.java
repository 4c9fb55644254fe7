package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Clients that submit jobs and ask for summaries as fast as they can, and remember what they were told. */
final class Load implements AutoCloseable {
    private final Map<String, String> acknowledged = new ConcurrentHashMap<>();
    private final Queue<Api.Reply> refusals = new ConcurrentLinkedQueue<>();
    private final AtomicInteger numbers = new AtomicInteger();
    private final AtomicInteger summaries = new AtomicInteger();
    private final List<CompletableFuture<Void>> clients;
    private volatile boolean stopped;

    /** Each client ends when it is closed, or when the server no longer takes its connection. */
    Load(Api api, int clientCount, int copiesOfArticle) {
        clients = Stream.generate(() ->
                        CompletableFuture.runAsync(() -> send(api, copiesOfArticle), work -> new Thread(work).start()))
                .limit(clientCount)
                .toList();
    }

    int acknowledgedJobs() {
        return acknowledged.size();
    }

    int summaries() {
        return summaries.get();
    }

    Queue<Api.Reply> refusals() {
        return refusals;
    }

    /** Checks that each job that got a 202 ends with its own summary. */
    void assertNoneLost(Api api) {
        acknowledged.forEach((id, opening) -> assertThat(new JobApi(api)
                        .await(id, "succeeded")
                        .at("/result/summary")
                        .asText())
                .startsWith(opening));
    }

    @Override
    public void close() {
        stopped = true;
        clients.forEach(CompletableFuture::join);
    }

    private void send(Api api, int copiesOfArticle) {
        try {
            while (!stopped) {
                int number = numbers.incrementAndGet();
                String opening = "This is the report of ticket " + number + " for the harbour office.";
                Api.Reply reply = api.post(
                        number % 2 == 0 ? "jobs" : "summaries",
                        JobApi.request("lead", "", opening + " " + Articles.ENGLISH.repeat(copiesOfArticle)));
                if (reply.status() == 202) {
                    acknowledged.put(JobApi.accepted(reply), opening);
                } else if (reply.status() == 200) {
                    assertThat(reply.ok().path("summary").asText()).startsWith(opening);
                    summaries.incrementAndGet();
                } else {
                    refusals.add(reply);
                    LockSupport.parkNanos(50_000_000);
                }
            }
        } catch (CompletionException serverIsGone) {
            assertThat(serverIsGone).hasCauseInstanceOf(IOException.class);
        }
    }
}
