use zhupi_export::{Pupil, pupil_file_stems, safe_file_stem};

#[test]
fn any_text_becomes_one_plain_name() {
    let cases = [
        ("张梓萌", "张梓萌"),
        ("../a\\b:c?\n", "_a_b_c_"),
        ("..", "_"),
        ("con.txt", "_con.txt"),
        ("Com1", "_Com1"),
        ("Connie Jr. ", "Connie Jr"),
        ("~$a", "_~$a"),
    ];
    for (text, stem) in cases {
        assert_eq!(safe_file_stem(text), stem);
    }
    assert_eq!(safe_file_stem(&format!("a{}", "长".repeat(200))), format!("a{}", "长".repeat(39)));
}

#[test]
fn namesakes_get_files_of_their_own() {
    let pupils = [(Some("0429"), "张伟"), (None, "Li/Hua"), (None, "li:hua"), (Some("07"), "07")]
        .map(|(number, name)| Pupil { number: number.map(str::to_owned), name: name.to_owned() });
    assert_eq!(pupil_file_stems(&pupils), ["0429_张伟", "Li_Hua", "li_hua (2)", "07"]);
}
