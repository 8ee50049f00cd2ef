//! A hole is not drawn: the well goes around it.

use super::Look;

pub(super) static LOOK: Look = Look {
    describe: |strings, _, _| strings.get("cell.hole").into(),
    ..Look::DEFAULT
};
