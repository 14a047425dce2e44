-- What each mark has been. Undo passes over tables named history_*, and they have no foreign keys,
-- so a mark's history is still there when its deleted owner comes back.

-- One for each step that changed a mark. Moment 0 stands for all that earlier releases stored.
CREATE TABLE history_moments (
    id INTEGER PRIMARY KEY,
    -- Seconds since 1970.
    at INTEGER NOT NULL,
    cause TEXT NOT NULL
) STRICT;

CREATE TABLE history_marks (
    question INTEGER NOT NULL,
    student INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    mark REAL,
    origin TEXT,
    PRIMARY KEY (question, student, moment)
) STRICT, WITHOUT ROWID;

CREATE TABLE history_absences (
    exam INTEGER NOT NULL,
    student INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    absent INTEGER NOT NULL,
    PRIMARY KEY (exam, student, moment)
) STRICT, WITHOUT ROWID;

CREATE TABLE history_scores (
    submission INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (submission, moment)
) STRICT, WITHOUT ROWID;

INSERT INTO history_marks SELECT question, student, 0, mark, origin FROM responses WHERE mark IS NOT NULL;
INSERT INTO history_absences SELECT exam, student, 0, true FROM absences;
