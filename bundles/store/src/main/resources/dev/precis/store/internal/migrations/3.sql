-- Disabled users, single sign-on, tokens that expire, and the history of use.

-- A random number that a browser session remembers. A new one ends the user's sessions.
ALTER TABLE users RENAME COLUMN password_version TO session_stamp;
ALTER TABLE users ADD COLUMN enabled INTEGER NOT NULL DEFAULT 1;
ALTER TABLE users ADD COLUMN last_sign_in INTEGER;
-- The provider's lasting id for a user of single sign-on, whose password_hash is empty.
ALTER TABLE users ADD COLUMN provider_id TEXT;
CREATE UNIQUE INDEX users_by_provider_id ON users (provider_id) WHERE provider_id IS NOT NULL;

ALTER TABLE tokens ADD COLUMN expires INTEGER;

CREATE INDEX queued_jobs_by_owner ON jobs (owner) WHERE state = 'QUEUED';

-- Jobs name their owner, so they must not pass to a later user of the same name.
CREATE TRIGGER erase_jobs_of_removed_user AFTER DELETE ON users
BEGIN
    UPDATE jobs SET state = 'ERASING', idempotency_key = NULL
    WHERE owner = old.name AND state NOT IN ('RECEIVING', 'ERASING');
END;

-- This catches an upload that was still arriving at the removal.
CREATE TRIGGER erase_jobs_before_new_user AFTER INSERT ON users
BEGIN
    UPDATE jobs SET state = 'ERASING', idempotency_key = NULL
    WHERE owner = new.name AND state NOT IN ('RECEIVING', 'ERASING');
END;

-- How often something happened in an hour, counted from 1970. It names no user.
CREATE TABLE usage (
    hour  INTEGER NOT NULL,
    kind  TEXT    NOT NULL,
    label TEXT    NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (hour, kind, label)
) STRICT, WITHOUT ROWID;
