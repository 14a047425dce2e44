-- Each list is JSON. Where an exam's question has null, the list of its paper's question holds.
CREATE TABLE question_tags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER UNIQUE REFERENCES questions ON DELETE CASCADE,
    exam_question INTEGER UNIQUE REFERENCES exam_questions ON DELETE CASCADE,
    topics TEXT,
    objectives TEXT
) STRICT;

CREATE TABLE paper_filings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper INTEGER NOT NULL UNIQUE REFERENCES papers ON DELETE CASCADE,
    teacher TEXT NOT NULL,
    term TEXT NOT NULL,
    -- As its file first suggested, so that it is recognised when it comes again.
    guessed TEXT
) STRICT;

-- Papers that went out in a bundle.
CREATE TABLE sent_papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper INTEGER NOT NULL UNIQUE REFERENCES papers ON DELETE CASCADE,
    uid TEXT NOT NULL,
    revision INTEGER NOT NULL
) STRICT;

CREATE TABLE received_papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper INTEGER NOT NULL UNIQUE REFERENCES papers ON DELETE CASCADE,
    uid TEXT NOT NULL UNIQUE,
    -- As it last came, without pictures, which tells the colleague's changes from the head's.
    base TEXT NOT NULL
) STRICT;

-- At most one row.
CREATE TABLE bloom_targets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL
) STRICT;
