-- A workspace as the first format held it.
INSERT INTO courses VALUES (1, '语文');
INSERT INTO classes VALUES (1, 1, '一班');
INSERT INTO students VALUES (1, 1, '0429', '林溪', '林溪', 1);
INSERT INTO papers VALUES (1, 1, '期中', NULL, 'f');
INSERT INTO sections VALUES (1, 1, '', NULL);
INSERT INTO questions VALUES (1, 1, NULL, '1', '什么是比喻？', NULL, '[]', 4.0, NULL, '[]', '什么是比喻？');
INSERT INTO label_decisions VALUES (1, 1, 'understand', NULL, NULL);
INSERT INTO assignments VALUES (1, 1, '作文', '{"criteria":[{"key":1,"name":"内容","maximum":20,"bands":[0]}],
    "no_title":2,"per_wrong_character":1,"wrong_characters_cap":5,"expected_length":0,"per_shortfall":1}');
INSERT INTO submissions VALUES (1, 1, 1, '林溪.txt', '0429', '林溪', '春天来了。', 1, '春天来了。');
INSERT INTO photos VALUES (1, 1, '1.jpg', 'image/jpeg', 'abc');
INSERT INTO notes VALUES (1, 1, 0, 2, '好');
INSERT INTO phrases VALUES (1, 'words', '梓萌');
INSERT INTO history_steps VALUES (1, 0, '{"action":"rename","item":{"kind":"course","id":1}}');
INSERT INTO history_rows VALUES (1, 1, 'courses', 1, '{"id":1,"name":"国文"}');
PRAGMA user_version = 1;
