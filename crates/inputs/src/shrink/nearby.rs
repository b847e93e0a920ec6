//! Random inputs somewhat below a given one. Greedy steps get stuck where failures are sparse.

use super::deleting::delete;
use super::{digits, wording};
use crate::description::Description;
use crate::draft::{Aim, Cell, Draft, Style};
use crate::input::Input;
use crate::random::{Random, log_uniform, seeded, shuffle};
use rand::RngExt;
use rand::seq::IndexedRandom;

impl Description {
    /// A smaller valid input, near this one or freshly drawn, unless this try gave none.
    pub fn random_below(&self, input: &Input, random: &mut Random) -> Option<Input> {
        let (input, tree) = (self.own(input)?, &self.tree);
        let size = input.size();
        let has_shape = tree.axes.len() > 1 + usize::from(tree.tests.is_some())
            || tree.variables.iter().any(|variable| variable.text().is_some());
        let drawn = if random.random_ratio(1, if has_shape { 4 } else { 16 }) {
            let most_items = random.random_range(size.items() / 3..=size.items());
            let one_test = size.tests() == 1;
            self.generate(
                &Aim { style: Style::Mixed, most_items, one_test, dictionary: &[] },
                random,
            )
        } else {
            let for_mending = &mut seeded(0, 0);
            let mut draft = Draft::edit(self, &input, for_mending)?;
            let is_shorter = has_shape && random.random() && shorten(&mut draft, random).is_some();
            draft.trim()?;
            stir_numbers(&mut draft, is_shorter, random);
            stir_letters(&mut draft, random);
            draft.repaired()
        };
        drawn.filter(|drawn| drawn.size() < size)
    }
}

/// Deletes a random stretch of rows or of letters. Changes nothing if it finds neither.
fn shorten(draft: &mut Draft, random: &mut Random) -> Option<()> {
    let can_fall = |draft: &Draft, cell: Cell| match draft.value(cell).as_word() {
        Some(word) => {
            Some((cell, word.letters)).filter(|_| word.letters as i128 > draft.floor(cell.id))
        }
        None => {
            let count = draft.number(cell).filter(|&count| {
                draft.roles.of[cell.id].is_extent && count > draft.floor(cell.id)
            })?;
            Some((cell, count.try_into().ok()?))
        }
    };
    let one_of_each = (0..draft.tree.variables.len()).filter_map(|id| {
        let rows = Some(draft.table.columns[id].len()).filter(|&rows| rows > 0)?;
        can_fall(draft, Cell::new(id, random.random_range(0..rows)))
    });
    let (cell, length) =
        *one_of_each.collect::<Vec<_>>().choose(random).filter(|(_, length)| *length > 0)?;
    let width = log_uniform(random, 1, (length - length / 3) as u64) as usize;
    let start = random.random_range(0..=length - width);
    match draft.value(cell).as_word() {
        Some(_) => wording::cut(draft, cell, start..start + width),
        None => delete(draft, cell, start..start + width, random.random_range(0..2)),
    }
}

/// With fewer items, the values are free to grow as well.
fn stir_numbers(draft: &mut Draft, may_grow: bool, random: &mut Random) {
    let ids = draft.numeric().filter(|&id| !draft.roles.of[id].is_extent);
    let mut cells: Vec<Cell> = ids
        .flat_map(|id| draft.cells(id))
        .filter(|&cell| draft.value(cell).as_number().is_some())
        .collect();
    for cell in cells.extract_if(.., |cell| draft.number(*cell).is_none()).collect::<Vec<_>>() {
        redraw_digits(draft, cell, random);
    }
    if cells.len() > 4 && random.random() {
        shuffle(&mut cells, random);
        cells.truncate(log_uniform(random, 1, cells.len() as u64) as usize);
    }
    let floors: Vec<i128> = cells.iter().map(|cell| draft.floor(cell.id)).collect();
    let numbers: Vec<i128> = cells.iter().filter_map(|&cell| draft.number(cell)).collect();
    let rooms: Vec<i128> =
        numbers.iter().zip(&floors).map(|(number, floor)| (number - floor).abs()).collect();
    let rooms = if may_grow && random.random() {
        let widest = rooms.iter().copied().max().unwrap_or(0);
        rooms.iter().map(|_| random.random_range(0..=widest + 1)).collect()
    } else {
        lowered(&rooms, random)
    };
    for (((cell, number), floor), room) in cells.into_iter().zip(numbers).zip(floors).zip(rooms) {
        let (least, most) = draft.range(cell.id);
        let is_negative = if least < 0 && most > 0 && (number == 0 || random.random_ratio(1, 8)) {
            random.random()
        } else {
            least < 0 && number <= 0
        };
        let number = if is_negative { floor - room } else { floor + room };
        draft.put_number(cell, number.max(least).min(most));
    }
}

/// Distances from the floors, most likely with a smaller sum.
fn lowered(rooms: &[i128], random: &mut Random) -> Vec<i128> {
    let (style, drop) = (random.random_range(0..8), [2, 2, 4, 8][random.random_range(0..4)]);
    let spare = (rooms.iter().fold(0, |sum: i128, &room| sum.saturating_add(room)) - 1).max(0);
    if style >= 6 {
        // Cut a somewhat smaller sum at random places.
        let sum = random.random_range(spare / 3..=spare);
        let mut cuts: Vec<i128> =
            (1..rooms.len()).map(|_| random.random_range(0..=sum)).chain([0, sum]).collect();
        cuts.sort_unstable();
        return cuts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    let lower = |&room: &i128| match style {
        // Sparse failures often have failing neighbours.
        0 => {
            let step = log_uniform(random, 0, u64::try_from(room / 4 + 2).unwrap_or(u64::MAX));
            (room + random.random_range(0..=2) - i128::from(step)).max(0)
        }
        1 if random.random() => room,
        1 => random.random_range(0..=room),
        // Most need each number to be large enough, so a modest drop in all is the best bet.
        _ => room - random.random_range(0..=(room + drop - 1) / drop),
    };
    rooms.iter().map(lower).collect()
}

/// A shorter huge number, often mostly nines or zeros.
fn redraw_digits(draft: &mut Draft, cell: Cell, random: &mut Random) -> Option<()> {
    let length = draft.value(cell).as_number()?.digits().len();
    let (usual, odds) = [('0', 0.0), ('9', 0.8), ('0', 0.8)][random.random_range(0..3)];
    let length = random.random_range(length.div_ceil(3)..=length);
    let digit = |_| if random.random_bool(odds) { usual } else { random.random_range('0'..='9') };
    digits::write(draft, cell, &(0..length).map(digit).collect::<String>())
}

fn stir_letters(draft: &mut Draft, random: &mut Random) {
    let odds = [0.0, 0.1, 0.3, 1.0][random.random_range(0..4)];
    for (id, text) in wording::texts(draft).filter(|_| odds > 0.0) {
        let classes = wording::classes(text);
        let highest = wording::letters_of(draft, id).max().unwrap_or(' ');
        wording::rewrite(draft, id, 0..usize::MAX, |letter| {
            let class = classes
                .iter()
                .find(|class| class.contains(letter))
                .filter(|_| random.random_bool(odds));
            let other = class.and_then(|class| {
                class.letters().nth(random.random_range(0..=class.rank(highest).max(1)))
            });
            other.unwrap_or(letter)
        });
    }
}
