//! Sorts that all callers share. The standard library compiles its sort anew for each type and each
//! key, and some fifty copies of it would not fit into the web build.

use std::cmp::Ordering;

/// Sorts items by rising rank, and keeps items of equal rank in their order. This is the quicker
/// of the two sorts, for the searches.
pub(crate) fn sort_by_rank<T>(items: &mut Vec<T>, mut rank: impl FnMut(&T) -> i64) {
    let mut order: Vec<(i64, usize)> = items
        .iter()
        .enumerate()
        .map(|(i, item)| (rank(item), i))
        .collect();
    order.sort_unstable();
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|(_, i)| unsorted[i].take()));
}

/// Sorts items by rising key, and keeps items of equal key in their order.
pub(crate) fn sort_by_key<T, K: PartialOrd>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let compare = |a: usize, b: usize| keys[a].partial_cmp(&keys[b]).unwrap_or(Ordering::Equal);
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    let order = sorted_places(keys.len(), &compare);
    items.extend(order.into_iter().filter_map(|i| unsorted[i].take()));
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

/// Collects items into an ordered set or map one by one, where `collect` would bring its own sort.
pub(crate) fn gathered<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sorts_agree_with_the_standard_stable_one() {
        let items = Vec::from_iter((0..200).map(|place| (place * 37 % 11, place)));
        let (mut wanted, mut by_rank, mut by_key) = (items.clone(), items.clone(), items);
        wanted.sort_by_key(|it| it.0);
        sort_by_rank(&mut by_rank, |it| it.0);
        sort_by_key(&mut by_key, |it| it.0);
        assert_eq!((by_rank, by_key), (wanted.clone(), wanted));
    }
}
