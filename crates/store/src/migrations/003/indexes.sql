-- With the mark in it, grids and mastery read nothing but the index.
DROP INDEX marks_by_question;
CREATE INDEX marks_by_question ON responses (question, student, mark) WHERE mark IS NOT NULL;
