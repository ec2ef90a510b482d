//! Errors in the style of a compiler.

use crate::{FileCause, FileError};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use battleship_core::{ParseFault, printable};
use std::ops::Range;

/// The characters that are quoted before, in and after the marked place.
const QUOTED_CHARS: usize = 60;

impl FileError {
    /// The error as a compiler would show it, in plain text. Each fault of a layout comes with
    /// `FILE:LINE`, its line quoted and the place marked.
    pub fn report(&self) -> String {
        render(self, false)
    }

    /// As [`FileError::report`], with the escape codes that colour it in a terminal.
    pub fn coloured_report(&self) -> String {
        render(self, true)
    }
}

fn render(error: &FileError, colour: bool) -> String {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let renderer = renderer.term_width(8 * QUOTED_CHARS);
    let title = |text: String| Group::with_title(Level::ERROR.primary_title(text));
    let FileCause::Layout(parse_error) = error.cause() else {
        return renderer.render(&[title(error.to_string())]);
    };
    let path = printable(&error.path().to_string_lossy()).into_owned();
    let show = |fault: &ParseFault| {
        let group = title(fault.cause().to_string());
        let Some(((number, line), span)) = fault.line().zip(fault.line_text()).zip(fault.span())
        else {
            return renderer.render(&[group.element(Origin::path(&path))]);
        };
        let place = |before: &str| format!("{path}:{number}:{}", before.chars().count() + 1);
        let (quoted, marked) = quote(line, span.clone());
        let mark = AnnotationKind::Primary.span(marked.clone());
        let snippet = Snippet::source(&quoted).line_start(number).path(&path).annotation(mark);
        // The renderer counts the column in the excerpt, which may start in mid-line.
        let report = renderer.render(&[group.element(snippet)]);
        report.replacen(&place(&quoted[..marked.start]), &place(&line[..span.start]), 1)
    };
    let mut reports: Vec<_> = parse_error.faults().iter().map(show).collect();
    if parse_error.omitted() > 0 {
        reports.push(renderer.render(&[title(format!("and {} more", parse_error.omitted()))]));
    }
    reports.join("\n\n")
}

/// A printable excerpt of `line` around `span`, and where `span` lies in it.
fn quote(line: &str, span: Range<usize>) -> (String, Range<usize>) {
    let start_of = |text: &str| match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    };
    let before = &line[..span.start];
    let before = match before.char_indices().nth_back(QUOTED_CHARS) {
        Some((start, _)) => format!("...{}", printable(&before[start..])),
        None => printable(before).into_owned(),
    };
    let (marked, after) = (start_of(&line[span.clone()]), start_of(&line[span.end..]));
    let span = before.len()..before.len() + marked.len();
    (before + &marked + &after, span)
}
