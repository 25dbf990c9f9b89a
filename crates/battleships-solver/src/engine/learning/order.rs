//! The variables by activity, in a binary heap.

const ABSENT: u32 = u32::MAX;
const DECAY: f64 = 0.95;

pub(super) struct Order {
    activity: Vec<f64>,
    increment: f64,
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Order {
    /// Until the first conflict, variables come in the order of their numbers.
    pub(super) fn new(vars: usize) -> Self {
        let activity = (0..vars).map(|var| 1e-3 / (var + 1) as f64).collect();
        Self {
            activity,
            increment: 1.0,
            heap: (0..vars as u32).collect(),
            places: (0..vars as u32).collect(),
        }
    }

    pub(super) fn add_var(&mut self) {
        self.activity.push(0.0);
        self.places.push(ABSENT);
        self.insert(self.places.len() - 1);
    }

    #[inline]
    pub(super) fn insert(&mut self, var: usize) {
        if self.places[var] == ABSENT {
            self.heap.push(var as u32);
            self.rise(self.heap.len() - 1);
        }
    }

    pub(super) fn bump(&mut self, var: usize) {
        self.activity[var] += self.increment;
        if self.places[var] != ABSENT {
            self.rise(self.places[var] as usize);
        }
    }

    pub(super) fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity *= 1e-100);
            self.increment *= 1e-100;
        }
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        let mut at = 0;
        while let Some(&left) = self.heap.get(2 * at + 1) {
            let right = self.heap.get(2 * at + 2).is_some_and(|&right| self.outranks(right, left));
            let child = 2 * at + 1 + usize::from(right);
            if !self.outranks(self.heap[child], last) {
                break;
            }
            self.put(at, self.heap[child]);
            at = child;
        }
        if !self.heap.is_empty() {
            self.put(at, last);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn rise(&mut self, mut at: usize) {
        let var = self.heap[at];
        while at > 0 && self.outranks(var, self.heap[(at - 1) / 2]) {
            self.put(at, self.heap[(at - 1) / 2]);
            at = (at - 1) / 2;
        }
        self.put(at, var);
    }

    fn outranks(&self, a: u32, b: u32) -> bool {
        self.activity[a as usize] > self.activity[b as usize]
    }

    fn put(&mut self, at: usize, var: u32) {
        self.heap[at] = var;
        self.places[var as usize] = at as u32;
    }
}
