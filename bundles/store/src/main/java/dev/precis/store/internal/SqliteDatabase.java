package dev.precis.store.internal;

import dev.precis.runtime.Settings;
import dev.precis.store.Database;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Shares two open connections among all threads. */
@Component(service = Database.class, immediate = true)
public final class SqliteDatabase implements Database, AutoCloseable {
    private final DatabaseFile file;
    private final Handle reader;
    private final Handle writer;
    private final Lock reading = new ReentrantLock();
    private final ReentrantLock writing = new ReentrantLock(true);
    private final AtomicBoolean retryDue = new AtomicBoolean();

    @Activate
    public SqliteDatabase(@Reference Settings settings) {
        this(new DatabaseFile(settings.dataFolder()), Migrations.shipped());
    }

    SqliteDatabase(DatabaseFile file, Migrations migrations) {
        this.file = file;
        file.prepare(migrations);
        writer = file.openForWriting();
        reader = file.openForReading();
    }

    @Override
    public <T> T read(Function<Handle, T> queries) {
        return writing.isHeldByCurrentThread() ? queries.apply(writer) : holding(reading, () -> queries.apply(reader));
    }

    @Override
    public <T> T write(Function<Handle, T> transaction) {
        return writing.isHeldByCurrentThread()
                ? transaction.apply(writer)
                : holding(writing, () -> Transaction.run(writer, transaction));
    }

    @Override
    public void emptyLog() {
        boolean emptied =
                holding(writing, () -> holding(reading, () -> writer.isClosed() || DatabaseFile.emptyLog(writer)));
        if (!emptied && !retryDue.getAndSet(true)) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> {
                retryDue.set(false);
                emptyLog();
            });
        }
    }

    /** The writer closes last, which folds the write-ahead log into the file. */
    @Deactivate
    @Override
    public void close() {
        close(reading, reader);
        close(writing, writer);
    }

    private void close(Lock lock, Handle handle) {
        holding(lock, () -> {
            handle.close();
            return handle;
        });
    }

    private <T> T holding(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } catch (JdbiException e) {
            throw file.explain(e);
        } finally {
            lock.unlock();
        }
    }
}
