//! A stand-in for the mind's thread, which does a fixed amount of work between two frames. As with the
//! real one, no answer comes in the frame that asks for it.

use quadrille::testing::thinking::{Line, Mind};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

const STEPS_A_FRAME: usize = 40;

type Queue = Rc<RefCell<VecDeque<Vec<u8>>>>;

#[derive(Clone, Default)]
struct End(Queue, Queue);

impl Line for End {
    fn send(&self, message: Vec<u8>) {
        self.0.borrow_mut().push_back(message);
    }

    fn receive(&self) -> Option<Vec<u8>> {
        self.1.borrow_mut().pop_front()
    }
}

#[derive(Default)]
pub struct SteppedMind {
    mind: Mind,
    end: End,
    /// The number of frames after which it had something to work on.
    pub busy_frames: usize,
}

impl SteppedMind {
    /// The app's end of the line.
    pub fn line(&self) -> Box<dyn Line> {
        Box::new(End(self.end.1.clone(), self.end.0.clone()))
    }

    pub fn work(&mut self) {
        let mut steps = 1..STEPS_A_FRAME;
        self.busy_frames += usize::from(self.mind.work(&self.end, || steps.next().is_some()));
    }
}
