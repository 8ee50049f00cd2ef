//! Everything that can be heard to happen.

/// A step counts from 0, and the pitch rises with it. Any number is allowed: past the top it stays there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A button.
    Tap,
    /// A tile is chosen.
    Select,
    Slide,
    Place,
    /// A gesture did nothing.
    Refuse,
    Undo,
    /// Tiles rattle into new places.
    Shuffle,
    Pop(u8),
    Special,
    Blast,
    Hint,
    /// An achievement.
    Award,
    /// A fanfare, whose last chord lands after 0.4 seconds.
    Win,
    Lose,

    /// Link: a pair is joined, at this step of a chain.
    Pair(u8),
    /// Link: two tiles match, but no path joins them.
    Blocked,
    /// Link: gates swing open.
    Gate,
    /// Link: animals are freed.
    Rescue,
    /// Rush: one of the last seconds goes.
    Tick,
    /// Falling tiles come to rest. It is soft, and meant once for all of them.
    Land,

    /// Match 3: two fruit change places.
    Swap,
    /// Fruit pops, at this step of a cascade.
    Fruit(u8),
    MakeStripe,
    MakeBomb,
    MakeRainbow,
    MakeBee,
    /// A bee takes off, and flies for half a second.
    Bee,
    /// A stripe's beam leaves.
    Stripe,
    /// A bomb goes off.
    Bomb,
    /// A rainbow wakes, and swells for a quarter of a second.
    Rainbow,
    /// One of a rainbow's rays arrives, counting from 0.
    Ray(u8),
    /// Two specials are swapped. This and the next two stand for their blasts too.
    TwoStripes,
    StripeAndBomb,
    TwoBombs,
    /// A rainbow turns fruit into stripes, which then make their own sounds.
    RainbowAndStripe,
    /// As above, with bombs.
    RainbowAndBomb,
    /// It builds for half a second, bursts, and lasts two seconds in all.
    TwoRainbows,
    /// A crate loses a layer.
    Crate,
    /// A crate loses its last layer.
    CrateBreak,
    /// A lock springs open.
    Lock,
    Jelly,
    /// Ice cracks, like glass.
    Ice,
    /// Cargo reaches the bottom.
    Cargo,
    FruitCrate,
    /// Ivy is cut back.
    Snip,
    /// Ivy grows.
    Rustle,
    Chick,
    /// Fruit comes out of a burrow.
    Burrow,
    Stream,
    Sand,
    Treasure,
    Jam,
    /// A thing lands on its counter, at this step of a volley.
    Collect(u8),
    /// A move left over after a win is turned into points, at this step.
    SpareMove(u8),

    /// 2048: the tiles slide, and stop after a tenth of a second.
    Glide,
    /// Two tiles merge into 2 to this power.
    Merge(u8),
    /// The largest tile so far. It goes on top of the merge.
    NewLargest,

    /// Blocks: a piece is picked up.
    Lift,
    /// A piece is rotated.
    Turn,
    /// A piece is put down.
    Knock,
    /// One or more lines clear. The streak is a step.
    Clear {
        lines: u8,
        streak: u8,
    },
    /// A gem is freed.
    Gem,
    /// Nothing is left on the board.
    EmptyBoard,

    /// The first, second or third star lands, counting from 1.
    Star(u8),
    /// The last level of a world is won.
    WorldEnd,
    /// A tile set is unlocked.
    Unlock,
}

impl Sound {
    /// One of each kind.
    pub const EXAMPLES: [Self; 66] = [
        Self::Tap,
        Self::Select,
        Self::Slide,
        Self::Place,
        Self::Refuse,
        Self::Undo,
        Self::Shuffle,
        Self::Pop(0),
        Self::Special,
        Self::Blast,
        Self::Hint,
        Self::Award,
        Self::Win,
        Self::Lose,
        Self::Pair(0),
        Self::Blocked,
        Self::Land,
        Self::Swap,
        Self::Fruit(0),
        Self::MakeStripe,
        Self::MakeBomb,
        Self::MakeRainbow,
        Self::Stripe,
        Self::Bomb,
        Self::Rainbow,
        Self::Ray(0),
        Self::TwoStripes,
        Self::StripeAndBomb,
        Self::TwoBombs,
        Self::RainbowAndStripe,
        Self::RainbowAndBomb,
        Self::TwoRainbows,
        Self::Crate,
        Self::CrateBreak,
        Self::Lock,
        Self::Jelly,
        Self::Ice,
        Self::Cargo,
        Self::Gate,
        Self::Rescue,
        Self::Tick,
        Self::MakeBee,
        Self::Bee,
        Self::FruitCrate,
        Self::Snip,
        Self::Rustle,
        Self::Chick,
        Self::Burrow,
        Self::Stream,
        Self::Sand,
        Self::Treasure,
        Self::Jam,
        Self::Collect(0),
        Self::SpareMove(0),
        Self::Glide,
        Self::Merge(4),
        Self::NewLargest,
        Self::Lift,
        Self::Turn,
        Self::Knock,
        Self::Clear {
            lines: 1,
            streak: 0,
        },
        Self::Gem,
        Self::EmptyBoard,
        Self::Star(1),
        Self::WorldEnd,
        Self::Unlock,
    ];

    /// How hard the device should tap, from 0 for not at all to 3.
    pub fn haptic(self) -> u8 {
        use Sound::*;
        match self {
            Tap | Slide | Undo | Shuffle | Hint | Lose | Land | Swap | Ray(_) | Collect(_)
            | Glide | Jelly | Tick | Rustle | Burrow | Stream | Sand | Jam => 0,
            Select | Place | Pop(_) | Pair(_) | Fruit(_) | Crate | Lock | Ice | SpareMove(_)
            | Merge(_) | Lift | Turn | Knock | Gem | Bee | Snip | Chick => 1,
            Refuse
            | Special
            | Blocked
            | MakeStripe
            | MakeBomb
            | MakeRainbow
            | Stripe
            | Rainbow
            | CrateBreak
            | Cargo
            | NewLargest
            | Clear { .. }
            | Star(_)
            | Gate
            | Rescue
            | MakeBee
            | FruitCrate
            | Treasure
            | Unlock => 2,
            Blast | Win | Award | Bomb | TwoStripes | StripeAndBomb | TwoBombs
            | RainbowAndStripe | RainbowAndBomb | TwoRainbows | EmptyBoard | WorldEnd => 3,
        }
    }

    /// How far a repeat may stray in pitch, as a fraction. Notes of the scale must stay in tune.
    pub(super) fn looseness(self) -> f32 {
        use Sound::*;
        match self {
            Tap | Shuffle | Blocked | Land | Swap | Stripe | Bomb | TwoStripes | StripeAndBomb
            | TwoBombs | Crate | CrateBreak | Lock | Jelly | Ice | Glide | Lift | Turn | Knock
            | Bee | FruitCrate | Snip | Rustle | Chick | Burrow | Stream | Sand | Jam => 0.07,
            _ => 0.004,
        }
    }
}
