use std::fmt;

/// Where an answer is shown to people. `write!` and `writeln!` take it.
pub struct Screen<'a> {
    write: &'a mut dyn FnMut(&str) -> fmt::Result,
    color: bool,
    follows_another: bool,
}

impl<'a> Screen<'a> {
    pub(crate) fn new(
        write: &'a mut dyn FnMut(&str) -> fmt::Result,
        color: bool,
        follows_another: bool,
    ) -> Self {
        Self { write, color, follows_another }
    }

    /// Whether it shows colour.
    pub fn color(&self) -> bool {
        self.color
    }

    /// Begins an answer of several lines, which a blank one sets apart from the answer before.
    ///
    /// # Errors
    /// As [`Screen::write_fmt`].
    pub fn set_apart(&mut self) -> fmt::Result {
        if std::mem::take(&mut self.follows_another) { (self.write)("\n") } else { Ok(()) }
    }

    /// Adds text.
    ///
    /// # Errors
    /// If the output has been closed, or the time is up.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        fmt::write(self, text)
    }
}

impl fmt::Write for Screen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.write)(text)
    }
}
