package dev.precis.jobs.internal.stored;

import dev.precis.jobs.Job;
import dev.precis.jobs.internal.protocol.Bytes;
import dev.precis.jobs.internal.protocol.Errand;
import dev.precis.jobs.internal.protocol.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The SQL of what only long jobs have: files, a curve, and the place that a checkpoint marks. */
record LongJobTable(Handle sql, long job) {
    /** What a file is to its job. */
    enum Role {
        INPUT,
        CHECKPOINT,
        OUTPUT
    }

    static Set<String> allFiles(Handle sql) {
        return sql.select("SELECT file FROM job_files").mapTo(String.class).set();
    }

    void keep(Role role, String name, JobFiles.Stored stored) {
        sql.execute(
                "INSERT OR REPLACE INTO job_files VALUES (?, ?, ?, ?, ?)",
                job,
                role.name(),
                name,
                stored.sha256(),
                stored.file());
    }

    /** Returns them by name. */
    Map<String, JobFiles.Stored> files(Role role) {
        return sql.select("SELECT * FROM job_files WHERE job = ? AND role = ?", job, role.name())
                .map((row, context) -> Map.entry(
                        row.getString("name"), new JobFiles.Stored(row.getString("file"), row.getString("sha256"))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    Optional<JobFiles.Stored> file(String sha256) {
        return sql.select("SELECT file FROM job_files WHERE job = ? AND sha256 = ?", job, sha256)
                .map((row, context) -> new JobFiles.Stored(row.getString("file"), sha256))
                .findFirst();
    }

    void keepOnlyOutputs() {
        sql.execute("DELETE FROM job_files WHERE job = ? AND role <> 'OUTPUT'", job);
    }

    void report(Errand.Report report) {
        sql.execute("UPDATE jobs SET progress = ?, stage = ? WHERE job = ?", report.progress(), report.stage(), job);
        int index = report.firstPoint();
        for (Job.Point point : report.points()) {
            sql.execute(
                    "INSERT OR REPLACE INTO job_points VALUES (?, ?, ?, ?, ?)",
                    job,
                    index++,
                    point.series(),
                    point.x(),
                    point.y());
        }
    }

    List<Job.Point> curve() {
        return sql.select("SELECT * FROM job_points WHERE job = ? ORDER BY point", job)
                .map((row, context) -> new Job.Point(row.getString("series"), row.getDouble("x"), row.getDouble("y")))
                .list();
    }

    /** Marks where the job stands. If that is further than before, its earlier attempts no longer count against it. */
    void checkpoint(JobFiles.Stored stored) {
        keep(Role.CHECKPOINT, "", stored);
        sql.execute(
                "UPDATE pieces SET attempts = 1 WHERE job = (SELECT job FROM jobs WHERE job = ? AND progress > saved_progress)",
                job);
        sql.execute("""
                UPDATE jobs SET saved_progress = progress, saved_points = (SELECT count(*) FROM job_points WHERE job = jobs.job)
                WHERE job = ?""", job);
    }

    /** Goes back to the last checkpoint, and returns the work from there on. */
    Work.LongJob resume(String type, Bytes request) {
        Map<String, String> inputs = new HashMap<>();
        files(Role.INPUT).forEach((name, stored) -> inputs.put(name, stored.sha256()));
        String checkpoint = files(Role.CHECKPOINT).values().stream()
                .map(JobFiles.Stored::sha256)
                .findAny()
                .orElse(null);
        Work.LongJob work = sql.select(
                        "UPDATE jobs SET progress = saved_progress, stage = '' WHERE job = ? RETURNING saved_progress, saved_points",
                        job)
                .map((row, context) -> new Work.LongJob(
                        type, request, inputs, checkpoint, row.getDouble("saved_progress"), row.getInt("saved_points")))
                .one();
        sql.execute("DELETE FROM job_points WHERE job = ? AND point >= ?", job, work.points());
        return work;
    }
}
