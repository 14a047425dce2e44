CREATE TABLE exams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    paper INTEGER REFERENCES papers ON DELETE SET NULL,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    -- The paper's questions that the teacher removed from the exam, so that they stay out.
    left_out TEXT NOT NULL
) STRICT;
CREATE INDEX exams_by_class ON exams (class);
CREATE INDEX exams_by_paper ON exams (paper);

-- An exam has its own copy of each question, so that its marks outlive any change to the paper.
CREATE TABLE exam_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam INTEGER NOT NULL REFERENCES exams ON DELETE CASCADE,
    position INTEGER NOT NULL,
    number TEXT NOT NULL,
    section TEXT NOT NULL,
    text TEXT NOT NULL,
    options TEXT NOT NULL,
    max REAL,
    scheme TEXT NOT NULL,
    -- The paper's question. For a part, the question that it is a part of.
    question INTEGER REFERENCES questions ON DELETE SET NULL,
    -- As the paper last read, which tells the paper's changes from the teacher's.
    printed TEXT
) STRICT;
CREATE INDEX exam_questions_by_exam ON exam_questions (exam);
CREATE INDEX exam_questions_by_question ON exam_questions (question);

-- An absent student's responses stay, and do not count.
CREATE TABLE absences (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam INTEGER NOT NULL REFERENCES exams ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    reason TEXT NOT NULL,
    UNIQUE (exam, student)
) STRICT;
CREATE INDEX absences_by_student ON absences (student);

-- A row has a text or a mark, or both.
CREATE TABLE responses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL REFERENCES exam_questions ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    mark REAL,
    origin TEXT,
    -- The ids of the rubric items that were applied.
    ticked TEXT NOT NULL,
    -- Imported or typed. It wins over a transcript.
    text TEXT,
    UNIQUE (question, student)
) STRICT;
CREATE INDEX responses_by_student ON responses (student);
CREATE INDEX marks_by_question ON responses (question, student) WHERE mark IS NOT NULL;

-- One for each different text that the students gave.
CREATE TABLE answer_suggestions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL REFERENCES exam_questions ON DELETE CASCADE,
    -- A hash of the question and its scheme. While theirs differs, the answer waits to be marked again.
    basis INTEGER NOT NULL,
    brief TEXT NOT NULL,
    text TEXT NOT NULL,
    evidence TEXT NOT NULL
) STRICT;
CREATE INDEX answer_suggestions_by_question ON answer_suggestions (question, basis);

-- A student's latest counts. The sound itself is a file beside the workspace.
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL REFERENCES exam_questions ON DELETE CASCADE,
    -- Null while the teacher has to say whose it is.
    student INTEGER REFERENCES students ON DELETE SET NULL,
    source TEXT NOT NULL,
    given_number TEXT,
    given_name TEXT NOT NULL,
    file TEXT NOT NULL,
    -- The teacher's edit of the transcript, while there is no student whose response could hold it.
    edit TEXT
) STRICT;
CREATE INDEX recordings_by_question ON recordings (question);
CREATE INDEX recordings_by_student ON recordings (student);

CREATE TABLE transcripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording INTEGER NOT NULL UNIQUE REFERENCES recordings ON DELETE CASCADE,
    transcript TEXT NOT NULL
) STRICT;

