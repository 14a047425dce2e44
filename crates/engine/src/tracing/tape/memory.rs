//! DKVMN's slots, which each answer partly erases and adds to.

use zhupi_methods::learn::vector::{add_scaled, dot};

use super::{Tape, Value};

impl Tape<'_> {
    /// What each step reads from the slots before it writes to them, both by its `shares`.
    pub fn read_slots(&mut self, start: Value, [shares, erase, add]: [Value; 3]) -> Value {
        let (mut reads, mut befores) = (self[add].zeroed(), Vec::new());
        for (rows, steps) in self.batch.windows() {
            let mut slots = self[start].clone();
            for (row, step) in rows.zip(steps) {
                befores.push(slots.clone());
                let (erase, add) = (self[erase].row(row), self[add].row(row));
                for (slot, &share) in slots.rows_mut().zip(self[shares].row(row)) {
                    add_scaled(reads.row_mut(row), slot, share);
                    let written = share * f32::from(step.is_remembered);
                    for (held, (erase, add)) in slot.iter_mut().zip(erase.iter().zip(add)) {
                        *held += written * (add - *held * erase);
                    }
                }
            }
        }
        self.record(reads, move |tape, _, slope, slopes| {
            let [mut at_shares, mut at_erase, mut at_add] =
                [shares, erase, add].map(|one| tape[one].zeroed());
            for (rows, steps) in tape.batch.windows() {
                let mut at_slots = tape[start].zeroed();
                for (row, step) in rows.zip(steps).rev() {
                    let (erase, add, at_read) = (tape[erase].row(row), tape[add].row(row), slope.row(row));
                    let (at_erase, at_add) = (at_erase.row_mut(row), at_add.row_mut(row));
                    for (number, (at_slot, slot)) in at_slots.rows_mut().zip(befores[row].rows()).enumerate()
                    {
                        let (share, at_share) =
                            (tape[shares].row(row)[number], &mut at_shares.row_mut(row)[number]);
                        if step.is_remembered {
                            for at in 0..slot.len() {
                                *at_share += at_slot[at] * (add[at] - slot[at] * erase[at]);
                                at_add[at] += share * at_slot[at];
                                at_erase[at] -= share * at_slot[at] * slot[at];
                                at_slot[at] *= 1.0 - share * erase[at];
                            }
                        }
                        *at_share += dot(at_read, slot);
                        add_scaled(at_slot, at_read, share);
                    }
                }
                add_scaled(&mut slopes.of(tape, start).values, &at_slots.values, 1.0);
            }
            for (input, slope) in [(shares, at_shares), (erase, at_erase), (add, at_add)] {
                add_scaled(&mut slopes.of(tape, input).values, &slope.values, 1.0);
            }
        })
    }
}
