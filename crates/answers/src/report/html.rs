//! Lays a report out as HTML that needs no other file, and runs no script.

use html_escape::encode_text;
use loopwise_text::Terms;

use super::{Block, Column, Figure, Report};

const STYLE: &str = include_str!("style.css");
/// Whatever a user's text might hold, the page may neither load anything nor run anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

impl Report {
    /// A whole page, with each setting in a front end's own `terms`.
    pub fn html_page(&self, terms: Terms) -> String {
        let title = self.blocks.iter().find_map(|block| match block {
            Block::Title(title) => Some(title.as_str()),
            _ => None,
        });
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{}</title>
</head>
<body>
{}</body>
</html>
"#,
            encode_text(title.unwrap_or("loopwise")),
            self.html(terms)
        )
    }

    /// One element that may go into another page, such as a notebook. Its style touches nothing else.
    pub fn html(&self, terms: Terms) -> String {
        let element = |block: &Block| match block {
            Block::Title(title) => tag("h1", title),
            Block::Heading(heading) => tag("h2", heading),
            Block::Line(message) => tag("p", &message.worded(terms)),
            Block::Diagram(lines) => tag("pre", lines),
            Block::Gap => String::new(),
            Block::Rows { columns, rows } => table(columns, rows),
            Block::Figures(figures) => {
                let kind = if figures.len() == 1 { "figure" } else { "figures" };
                format!(
                    "<div class=\"{kind}\">\n{}</div>\n",
                    String::from_iter(figures.iter().map(figure))
                )
            }
            Block::Chart(svg) => format!("<div class=\"chart\">{svg}</div>\n"),
            Block::Pictures(svgs) if svgs.is_empty() => String::new(),
            Block::Pictures(svgs) => format!("<div class=\"pictures\">{}</div>\n", svgs.concat()),
            Block::NewPage => "<div class=\"new-page\"></div>\n".to_owned(),
        };
        let body = String::from_iter(self.blocks.iter().map(element));
        format!("<article class=\"loopwise\">\n<style>\n{STYLE}</style>\n{body}</article>\n")
    }
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", encode_text(text))
}

fn table(columns: &[Column], rows: &[Vec<String>]) -> String {
    let cell = |name: &str, column: &Column, text: &str| {
        let class = if column.is_numeric() { " class=\"number\"" } else { "" };
        format!("<{name}{class}>{}</{name}>", encode_text(text))
    };
    let head = String::from_iter(columns.iter().map(|column| cell("th", column, column.heading())));
    let row = |row: &Vec<String>| {
        let cells = columns.iter().zip(row).map(|(column, text)| cell("td", column, text));
        format!("<tr>{}</tr>\n", String::from_iter(cells))
    };
    let body = String::from_iter(rows.iter().map(row));
    format!("<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n")
}

/// The pictures escape their own text.
fn figure(figure: &Figure) -> String {
    let caption = String::from_iter(figure.caption.iter().map(|line| tag("div", line)));
    let svg = figure.svg.as_deref().unwrap_or_default();
    format!("<figure>\n<figcaption>\n{caption}</figcaption>\n{svg}</figure>\n")
}
