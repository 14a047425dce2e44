-- Every table has an id that is never reused: the undo journal finds rows by it.

CREATE TABLE courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;
CREATE INDEX classes_by_course ON classes (course);

CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number TEXT,
    name TEXT NOT NULL,
    -- As the first file gave it, so that a renamed student is still recognised.
    imported_name TEXT NOT NULL,
    -- On the teacher's roster. A class with such a student takes no new ones from files.
    listed INTEGER NOT NULL
) STRICT;
CREATE INDEX students_by_class ON students (class);

CREATE TABLE papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    name TEXT NOT NULL,
    stated_marks REAL,
    -- The same for two readings of one paper.
    fingerprint TEXT NOT NULL
) STRICT;
CREATE INDEX papers_by_course ON papers (course);

-- Pictures, sections, questions and parts stand in the order of their ids.
CREATE TABLE pictures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    media_type TEXT NOT NULL,
    base64 TEXT NOT NULL
) STRICT;
CREATE INDEX pictures_by_paper ON pictures (paper);

CREATE TABLE sections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    title TEXT NOT NULL,
    stated_marks REAL
) STRICT;
CREATE INDEX sections_by_paper ON sections (paper);

CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    section INTEGER NOT NULL REFERENCES sections ON DELETE CASCADE,
    -- Set for a part.
    parent INTEGER REFERENCES questions ON DELETE CASCADE,
    number TEXT NOT NULL,
    text TEXT NOT NULL,
    passage TEXT,
    options TEXT NOT NULL,
    marks REAL,
    key TEXT,
    pictures TEXT NOT NULL,
    -- The text that is labelled. Parts have none.
    prompt TEXT
) STRICT;
CREATE INDEX questions_by_section ON questions (section);
CREATE INDEX questions_by_parent ON questions (parent);

-- Each dimension is JSON: value, confidence and evidence.
CREATE TABLE label_suggestions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL UNIQUE REFERENCES questions ON DELETE CASCADE,
    model TEXT NOT NULL,
    -- The heads in use at the time. When they change, the question is labelled again.
    heads TEXT NOT NULL,
    cognitive TEXT NOT NULL,
    knowledge TEXT NOT NULL,
    answer_type TEXT NOT NULL
) STRICT;

CREATE TABLE label_decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL UNIQUE REFERENCES questions ON DELETE CASCADE,
    cognitive TEXT,
    knowledge TEXT,
    answer_type TEXT
) STRICT;

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    rubric TEXT NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class);

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    -- Null while the teacher has to say whose it is.
    student INTEGER REFERENCES students ON DELETE SET NULL,
    source TEXT NOT NULL,
    -- As the file gave them, so that it is recognised when it comes again.
    given_number TEXT,
    given_name TEXT NOT NULL,
    given_text TEXT NOT NULL,
    chinese INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX submissions_by_assignment ON submissions (assignment);
CREATE INDEX submissions_by_student ON submissions (student);

-- Pages stand in the order of their ids. The pictures themselves are files beside the workspace.
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    name TEXT NOT NULL,
    media_type TEXT NOT NULL,
    file TEXT NOT NULL,
    UNIQUE (submission, file)
) STRICT;

CREATE TABLE edit_suggestions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    -- What the model read. While the submission's text differs, it waits to be marked again.
    text TEXT NOT NULL,
    model TEXT NOT NULL,
    edits TEXT NOT NULL,
    fluency TEXT NOT NULL
) STRICT;

-- Holds its own copy of the edit, which a later run may no longer suggest.
CREATE TABLE edit_decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    start INTEGER NOT NULL,
    edit TEXT NOT NULL,
    verdict TEXT NOT NULL,
    -- What the model offered, before any rewording or habit. Null for the teacher's own mark.
    offer TEXT,
    UNIQUE (submission, start)
) STRICT;

CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX notes_by_submission ON notes (submission);

CREATE TABLE assessments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    assessment TEXT NOT NULL
) STRICT;

-- The comment bank, and the words that are never marked.
CREATE TABLE phrases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (list, text)
) STRICT;

CREATE TABLE history_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    undone INTEGER NOT NULL,
    step TEXT NOT NULL
) STRICT;

-- `before` is the row as a JSON object, or null if the step made it.
CREATE TABLE history_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    step INTEGER NOT NULL REFERENCES history_steps ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    before TEXT
) STRICT;
CREATE INDEX history_rows_by_step ON history_rows (step);
