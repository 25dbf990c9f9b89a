//! A position's cells as nested lists of numbers.

use binding_support::Error;
use minecount::{Cell, Dims, Grid};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::reply::Reply;

const GREATEST_NUMBER: i64 = 8;
const CODED: [Cell; 4] = [Cell::Hidden, Cell::Flag, Cell::Mine, Cell::Safe];

/// The numbers that stand for a hidden cell, a flag, a known mine and a cell known to be safe.
#[derive(Clone, Copy, FromPyObject)]
pub struct Codes([i64; 4]);

impl Codes {
    fn of_number(self, number: i64) -> Option<Cell> {
        match self.0.iter().position(|&code| code == number) {
            Some(index) => Some(CODED[index]),
            None => (0..=GREATEST_NUMBER).contains(&number).then_some(Cell::Open(number as u8)),
        }
    }

    fn of_sign(self, sign: &str) -> Option<Cell> {
        match sign {
            "." | "?" | "#" => Some(Cell::Hidden),
            "F" => Some(Cell::Flag),
            "*" => Some(Cell::Mine),
            "S" => Some(Cell::Safe),
            _ => self.of_number(sign.parse().ok()?),
        }
    }

    fn cell(self, value: &Bound<'_, PyAny>) -> Option<Cell> {
        if let Ok(number) = value.extract() {
            self.of_number(number)
        } else if value.is_none() {
            Some(Cell::Hidden)
        } else if let Ok(sign) = value.cast::<PyString>() {
            self.of_sign(sign.to_str().ok()?)
        } else {
            match value.extract::<f64>().ok()? {
                number if number.is_nan() => Some(Cell::Hidden),
                number if number.fract() == 0.0 => self.of_number(number as i64),
                _ => None,
            }
        }
    }

    /// The cells of `rows`, each of which is a list.
    pub fn read(self, rows: &[Bound<'_, PyList>]) -> Reply<Grid<Cell>> {
        let cols = rows.first().map_or(0, |row| row.len());
        let dims = Dims::new(rows.len(), cols).map_err(Error::from)?;
        let mut cells = Grid::filled(dims, Cell::Hidden);
        for (row, (values, cells)) in
            rows.iter().zip(cells.as_mut_slice().chunks_mut(cols)).enumerate()
        {
            if values.len() != cols {
                let fault =
                    format!("cells[{row}] has {} cells, but cells[0] has {cols}", values.len());
                return Err(Error::invalid(fault).into());
            }
            for (col, (value, cell)) in values.iter().zip(cells).enumerate() {
                *cell = self.cell(&value).ok_or_else(|| self.refusal(row, col, &value))?;
            }
        }
        Ok(cells)
    }

    fn refusal(self, row: usize, col: usize, value: &Bound<'_, PyAny>) -> Error {
        let [hidden, flag, mine, safe] = self.0;
        Error::invalid(format!(
            "cells[{row}][{col}]: found {value:?}; a cell is 0 to 8, or hidden={hidden}, \
             flag={flag}, mine={mine} or safe={safe}"
        ))
    }

    pub fn write(self, cells: &Grid<Cell>) -> Vec<Vec<i64>> {
        let number = |cell: &Cell| match cell {
            Cell::Open(number) => i64::from(*number),
            _ => self.0[CODED.iter().position(|coded| coded == cell).unwrap_or(0)],
        };
        cells.rows().map(|row| row.iter().map(number).collect()).collect()
    }
}
