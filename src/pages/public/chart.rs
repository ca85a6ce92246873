//! A line chart in SVG. The lines stretch with the page, and the labels keep their size.

use maud::{Markup, html};

use crate::pages::common::figure;

/// How many styles of line the stylesheet has colours and dashes for.
const STYLES: usize = 8;

pub struct Series<'a> {
    pub name: &'a str,
    pub values: Vec<f64>,
}

pub struct Chart<'a> {
    /// The chart's description, for those who cannot see it.
    pub title: String,
    pub lines: Vec<Series<'a>>,
    /// Words under some of the values, by index.
    pub marks: Vec<(usize, String)>,
}

impl Chart<'_> {
    pub fn draw(&self) -> Markup {
        let levels = levels(self.lines.iter().flat_map(|line| line.values.iter().copied()));
        let (low, high) = (levels[0], levels[levels.len() - 1]);
        let last = self.lines.iter().map(|line| line.values.len()).max().unwrap_or(0).max(2) - 1;
        let x = |index: usize| 100.0 * index as f64 / last as f64;
        let y = |value: f64| 100.0 * (high - value) / (high - low);
        let percent = |share: f64| format!("{share:.2}%");
        let points = |line: &Series| {
            let points = line.values.iter().enumerate().map(|(index, &it)| format!("{:.2},{:.2}", x(index), y(it)));
            Vec::from_iter(points).join(" ")
        };
        html! {
            figure.chart {
                svg role="img" aria-label=(self.title) {
                    @for &level in &levels {
                        line.zero[level == 0.0] x1="0" x2="100%" y1=(percent(y(level))) y2=(percent(y(level))) {}
                        text x="-8" y=(percent(y(level))) dy="4" text-anchor="end" { (tidy(level)) }
                    }
                    @for (index, words) in &self.marks {
                        @let anchor = if *index == 0 { "start" } else if *index == last { "end" } else { "middle" };
                        text x=(percent(x(*index))) y="100%" dy="20" text-anchor=(anchor) { (words) }
                    }
                    svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                        @for (index, line) in self.lines.iter().enumerate() {
                            polyline data-line=(index % STYLES) points=(points(line)) {}
                        }
                    }
                    @for (index, line) in self.lines.iter().enumerate() {
                        @if let Some(&value) = line.values.last() {
                            @let end = percent(x(line.values.len() - 1));
                            circle data-line=(index % STYLES) cx=(end) cy=(percent(y(value))) r="4" {}
                        }
                    }
                }
                @if self.lines.len() > 1 {
                    figcaption {
                        @for (index, line) in self.lines.iter().enumerate() {
                            span {
                                svg aria-hidden="true" { polyline data-line=(index % STYLES) points="0,6 28,6" {} }
                                bdi { (line.name) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn tidy(level: f64) -> String {
    figure(level as i64)
}

/// Returns at least two round, whole values that enclose all the given ones and zero.
fn levels(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let (low, high) = values.fold((0.0, 1.0), |(low, high): (f64, f64), it| (low.min(it), high.max(it)));
    let least_step = ((high - low) / 6.0).max(1.0);
    let power = 10_f64.powf(least_step.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= least_step).unwrap_or(10.0 * power);
    ((low / step).floor() as i64..=(high / step).ceil() as i64).map(|count| count as f64 * step).collect()
}

#[cfg(test)]
mod tests {
    use super::levels;

    #[test]
    fn levels_are_round_and_enclose_the_values() {
        assert_eq!(levels([-120.0, 880.0].into_iter()), [-200.0, 0.0, 200.0, 400.0, 600.0, 800.0, 1000.0]);
        assert_eq!(levels([0.0, 0.0].into_iter()), [0.0, 1.0]);
    }
}
