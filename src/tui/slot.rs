//! Where a view keeps the worker's last reply.

/// A value under the key of the job that made it. It stays, as an old picture, until another takes its place.
pub struct Slot<K, V> {
    filled: Option<(K, V)>,
}

impl<K, V> Default for Slot<K, V> {
    fn default() -> Self {
        Self { filled: None }
    }
}

impl<K: PartialEq, V> Slot<K, V> {
    pub fn fill(&mut self, key: K, value: V) {
        self.filled = Some((key, value));
    }

    pub fn clear(&mut self) {
        self.filled = None;
    }

    /// Whether the job with this key has yet to be done.
    pub fn wants(&self, key: &K) -> bool {
        self.get(key).is_none()
    }

    /// Whether it holds the value of another key.
    pub fn is_old(&self, key: &K) -> bool {
        self.filled.is_some() && self.wants(key)
    }

    /// The key of whatever it holds.
    pub fn key(&self) -> Option<&K> {
        self.filled.as_ref().map(|(key, _)| key)
    }

    /// Whatever it holds, old or not.
    pub fn latest(&self) -> Option<&V> {
        self.filled.as_ref().map(|(_, value)| value)
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        let (held, value) = self.filled.as_ref()?;
        (held == key).then_some(value)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let (held, value) = self.filled.as_mut()?;
        (held == key).then_some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_reply_is_shown_as_old_and_answers_only_its_own_key() {
        let mut slot = Slot::default();
        assert!(slot.wants(&"4d6") && !slot.is_old(&"4d6"));

        slot.fill("3d6", 216);
        assert!(slot.wants(&"4d6") && slot.is_old(&"4d6"));
        assert_eq!((slot.latest(), slot.get(&"4d6")), (Some(&216), None));

        slot.fill("4d6", 1296);
        assert!(!slot.wants(&"4d6") && !slot.is_old(&"4d6"));
        assert_eq!(slot.get(&"4d6"), Some(&1296));
    }
}
