//! Memory for the counts.
//!
//! In a long run, half the time would go on the first touch of each fresh page. So a second thread
//! touches the next blocks while this one computes.

use std::{
    sync::{mpsc, mpsc::Receiver},
    thread,
    thread::JoinHandle,
};

use crate::number::Packed;

/// Two megabytes.
const BLOCK: usize = 1 << 18;

pub struct Blocks {
    /// The limbs that one count may need while it is computed.
    most: usize,
    size: usize,
    helper: Option<(Receiver<Vec<u64>>, JoinHandle<()>)>,
}

impl Blocks {
    /// For `counts` numbers of at most `bits`.
    pub fn new(counts: usize, bits: f64, may_thread: bool) -> Self {
        let most = bits as usize / 64 + 3;
        let all = counts.saturating_mul(most);
        let size = all.min(BLOCK.max(16 * most));
        let helper = (may_thread && all > 2 * size).then(|| {
            let (sender, ready) = mpsc::sync_channel(1);
            // Zeros would leave the pages untouched.
            Some((ready, thread::Builder::new().spawn(move || while sender.send(vec![1; size]).is_ok() {}).ok()?))
        });
        Self { most, size, helper: helper.flatten() }
    }

    #[inline]
    pub fn make_room(&self, counts: &mut Packed) {
        counts.make_room(self.most, || {
            self.helper.as_ref().and_then(|(ready, _)| ready.recv().ok()).unwrap_or_else(|| vec![0; self.size])
        });
    }
}

impl Drop for Blocks {
    fn drop(&mut self) {
        if let Some((ready, thread)) = self.helper.take() {
            drop(ready);
            thread.join().ok();
        }
    }
}
