//! What a program writes to standard error during one game.

use battleship_arena::Recorder;
use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

const MOST_BYTES: usize = Recorder::MOST_LOG_BYTES;
const CUT: &[u8] = b"\n[The rest is left out: a log has at most 1 MiB.]\n";
/// The end of a game gets no answer, so only silence tells that its last words have come.
const SILENCE: Duration = Duration::from_millis(10);
const MOST_WAITS: usize = 20;

#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Vec<u8>>>);

impl Log {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, more: &[u8]) {
        let mut bytes = self.bytes();
        let room = (MOST_BYTES + 1).saturating_sub(bytes.len());
        bytes.extend(more.iter().take(room));
    }

    pub fn take(&self) -> Vec<u8> {
        for _ in 0..MOST_WAITS {
            let length = self.bytes().len();
            thread::sleep(SILENCE);
            if self.bytes().len() == length {
                break;
            }
        }
        let mut bytes = mem::take(&mut *self.bytes());
        if bytes.len() > MOST_BYTES {
            bytes.truncate(MOST_BYTES - CUT.len());
            bytes.extend(CUT);
        }
        bytes
    }
}
