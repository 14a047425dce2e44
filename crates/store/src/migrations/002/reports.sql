-- What the teacher writes on an exam's forms.
CREATE TABLE exam_reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam INTEGER NOT NULL UNIQUE REFERENCES exams ON DELETE CASCADE,
    details TEXT NOT NULL
) STRICT;

-- The weights of a class's exams and coursework. It may still name those that were deleted.
CREATE TABLE attainment_plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
    plan TEXT NOT NULL
) STRICT;

CREATE TABLE analysis_settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT NOT NULL
) STRICT;
