-- A training job can end by changing everyone's model, so it must not outlive its owner's right to that.
CREATE TRIGGER cancel_jobs_of_former_manager AFTER UPDATE OF role, enabled ON users
WHEN new.role = 'READER' OR NOT new.enabled
BEGIN
    UPDATE jobs SET state = 'CANCELLED', run = run + 1, stage = '', finished = 1000 * unixepoch()
    WHERE owner = new.name AND type NOT IN ('summary', 'batch') AND state IN ('QUEUED', 'RUNNING')
        AND state NOT IN ('RECEIVING', 'ERASING'); -- This lets SQLite use jobs_by_owner.
END;
