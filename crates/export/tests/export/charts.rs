use zhupi_domain::Error;
use zhupi_export::chart::{Chart, ChartFormat, Datum, Level, Plot, Scale, Series, chart_file, draw_plot};

const HOSTILE: &str = "</text><script>&\u{1}\"张";

fn names(count: usize) -> Vec<String> {
    (0..count).map(|at| if at == 0 { HOSTILE.into() } else { format!("第{at}题") }).collect()
}

fn plots(count: usize) -> [Plot; 3] {
    let values: Vec<_> = (0..count).map(|at| Datum::percent(at as f64 / 10.0)).collect();
    let level = Some(Level { value: 0.6, label: HOSTILE.into() });
    let series = vec![Series { name: HOSTILE.into(), values: values.clone() }];
    let cells = vec![values.clone(); count];
    [
        Plot::Heatmap { rows: names(count), columns: names(count), cells, scale: Scale::Rate },
        Plot::Bars { labels: names(count), values, top: None, level: level.clone() },
        Plot::Line { labels: names(count), series, level },
    ]
}

fn chart(plot: Plot) -> Chart {
    Chart { title: HOSTILE.into(), note: String::new(), plot }
}

#[test]
fn every_figure_is_printed_and_users_text_stays_text() {
    for count in [0, 1, 9] {
        let panels = Plot::Panels { charts: plots(count).map(chart).into() };
        for plot in plots(count).into_iter().chain([panels]) {
            let svg = String::from_utf8(chart_file(&chart(plot), ChartFormat::Svg).unwrap()).unwrap();
            let document = roxmltree::Document::parse(&svg).unwrap();
            let texts: Vec<_> = document.descendants().filter_map(|node| node.text()).collect();
            assert!(texts.contains(&"</text><script>& \"张"));
            assert!((0..count).all(|at| texts.contains(&&*format!("{}%", at * 10))), "{texts:?}");
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        }
    }
}

#[test]
fn a_png_has_the_text_drawn_in_it() {
    let png = |title: &str| {
        let [plot, ..] = plots(2);
        chart_file(&Chart { title: title.into(), ..chart(plot) }, ChartFormat::Png).unwrap()
    };
    assert!(png("期中").starts_with(b"\x89PNG"));
    assert_ne!(png("期中"), png("期末"));
}

#[test]
fn only_figures_can_be_clicked_and_each_says_what_it_is() {
    let cells = vec![vec![Datum::default(), Datum { detail: "3 answers".into(), ..Datum::percent(0.625) }]];
    let plot = Plot::Heatmap { rows: vec!["林溪".into()], columns: names(2), cells, scale: Scale::Rate };
    let spots = draw_plot(&plot, 400.0).unwrap().spots;
    let spots: Vec<_> = spots.iter().map(|spot| (spot.row, spot.column, &*spot.label)).collect();
    assert_eq!(spots, [(0, 1, "林溪 · 第1题 · 63% · 3 answers")]);
}

#[test]
fn a_chart_too_large_to_read_is_refused() {
    let [heatmap, ..] = plots(230);
    assert!(matches!(chart_file(&chart(heatmap), ChartFormat::Png), Err(Error::Department(_))));
}
