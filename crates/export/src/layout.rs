//! What stands on a page, whichever format it is written in. Sizes are in points.

pub const A4: (f32, f32) = (595.3, 841.9);
pub const MARGIN: f32 = 50.0;
pub const TEXT_WIDTH: f32 = A4.0 - 2.0 * MARGIN;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ink {
    #[default]
    Black,
    Grey,
    Red,
    /// For rules.
    Faint,
    /// Behind words that have a comment.
    Tint,
    /// Behind a form's labels.
    Shade,
}

impl Ink {
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Black => [0x1F, 0x1D, 0x1B],
            Self::Grey => [0x6B, 0x66, 0x60],
            Self::Red => [0xC2, 0x2E, 0x22],
            Self::Faint => [0xCF, 0xC9, 0xC1],
            Self::Tint => [0xFC, 0xEE, 0xD8],
            Self::Shade => [0xF0, 0xEF, 0xEC],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub ink: Ink,
    pub struck: bool,
    /// Tells an insertion apart on a printer without colour.
    pub underlined: bool,
    pub wavy: bool,
    pub tinted: bool,
}

impl Look {
    pub fn removed() -> Self {
        Self { ink: Ink::Grey, struck: true, ..Self::default() }
    }

    pub fn inserted() -> Self {
        Self { ink: Ink::Red, underlined: true, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub look: Look,
    /// Set beside the line, with `text` as its raised number. Only PDF has a margin for it.
    pub note: Option<Vec<Span>>,
}

impl Span {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self::with(text, Look { ink, ..Look::default() })
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Ink::Black)
    }

    pub fn with(text: impl Into<String>, look: Look) -> Self {
        Self { text: text.into(), look, note: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Title,
    Heading,
    Subheading,
    EssayTitle,
    /// A pupil's own text, with room for marks between its lines.
    Essay,
    Text,
    Small,
    /// In a form's ruled boxes.
    Field,
    FieldLabel,
}

pub struct Metrics {
    pub size: f32,
    pub leading: f32,
    pub before: f32,
    pub after: f32,
    /// Bold, and kept on the page of what follows.
    pub leads: bool,
}

impl Role {
    pub const ALL: [Self; 9] = [
        Self::Title,
        Self::Heading,
        Self::Subheading,
        Self::EssayTitle,
        Self::Essay,
        Self::Text,
        Self::Small,
        Self::Field,
        Self::FieldLabel,
    ];

    pub fn metrics(self) -> Metrics {
        let (size, leading, before, after, leads) = match self {
            Self::Title => (17.0, 25.0, 0.0, 0.0, true),
            Self::Heading => (11.5, 18.0, 14.0, 3.0, true),
            Self::Subheading => (10.5, 17.0, 8.0, 1.0, true),
            Self::EssayTitle => (13.0, 22.0, 0.0, 4.0, true),
            Self::Essay => (10.5, 19.0, 0.0, 0.0, false),
            Self::Text => (10.5, 16.5, 0.0, 2.0, false),
            Self::Small => (8.5, 12.5, 0.0, 3.0, false),
            Self::Field => (9.5, 14.0, 0.0, 0.0, false),
            Self::FieldLabel => (8.5, 14.0, 0.0, 0.0, false),
        };
        Metrics { size, leading, before, after, leads }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
    Justified,
}

#[derive(Clone, Debug)]
pub struct Paragraph {
    pub role: Role,
    pub spans: Vec<Span>,
    pub align: Align,
    /// Of the first line and of the others, in ems.
    pub indent: (f32, f32),
    pub keeps_with_next: bool,
}

impl Paragraph {
    pub fn new(role: Role, spans: impl Into<Vec<Span>>) -> Self {
        let keeps_with_next = role.metrics().leads;
        Self { role, spans: spans.into(), align: Align::Left, indent: (0.0, 0.0), keeps_with_next }
    }
}

/// As wide as the text. In PDF the header stands again on each further page.
pub struct Table {
    /// Each column's share of the width, in any unit.
    pub columns: Vec<(f32, Align)>,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Vec<Span>>>,
}

impl Table {
    /// Around a cell's text: at each side, and above and below.
    pub const PADDING: (f32, f32) = (5.0, 2.0);

    pub fn widths(&self) -> Vec<f32> {
        let total: f32 = self.columns.iter().map(|(share, _)| share).sum();
        self.columns.iter().map(|(share, _)| share / total * TEXT_WIDTH).collect()
    }

    /// The header, then the rows.
    pub fn cells(&self) -> Vec<Vec<Paragraph>> {
        let row = |role, cells: &[Vec<Span>]| {
            let aligned = cells.iter().zip(&self.columns);
            aligned
                .map(|(spans, &(_, align))| Paragraph { align, ..Paragraph::new(role, spans.clone()) })
                .collect()
        };
        let header: Vec<_> = self.header.iter().map(|text| vec![Span::new(text, Ink::Grey)]).collect();
        std::iter::once(row(Role::Small, &header))
            .chain(self.rows.iter().map(|cells| row(Role::Text, cells)))
            .collect()
    }
}

pub enum Block {
    Paragraph(Paragraph),
    /// The top of a form: a title, what stands out at its right, and a line of details above a rule.
    Masthead {
        title: String,
        aside: Vec<Span>,
        details: String,
    },
    /// Paragraphs in a narrower column, with their notes beside them.
    Annotated(Vec<Paragraph>),
    Table(Table),
    Grid(crate::grid::Grid),
}

impl Block {
    pub fn text(role: Role, text: impl Into<String>, ink: Ink) -> Self {
        Self::Paragraph(Paragraph::new(role, [Span::new(text, ink)]))
    }
}
